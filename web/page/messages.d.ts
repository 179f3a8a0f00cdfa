// The files of web/messages/en as one table, which the build puts in place of this.
declare const messages: Record<string, string>;
export default messages;
