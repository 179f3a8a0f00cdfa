import { element } from "../dom.ts";

export type Entry<Value> = [value: Value, label: string];

/** A drop-down list whose options stand for any values. */
export function menu<Value>(
  id: string,
  entries: Entry<Value>[],
  current: Value,
  pick: (value: Value) => void,
): HTMLSelectElement {
  const options = entries.map(([value, label]) => element("option", { selected: value === current }, label));
  const select = element("select", { id }, ...options);
  select.onchange = () => pick((entries[select.selectedIndex] as Entry<Value>)[0]);
  return select;
}
