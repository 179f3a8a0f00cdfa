export const figure = (value: number, digits: number): string =>
  value.toLocaleString("en", { maximumSignificantDigits: digits });

export const printRow = (cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);
