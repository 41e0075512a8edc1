import { expect, test } from "vitest";
import { eachNameOnce } from "../src/text/names.ts";

test("a name is listed once, even when two lists share its item", () => {
  const [power, area] = [{ name: "Power" }, { name: "Area" }];
  expect(eachNameOnce([power, area, power, { name: "AREA" }])).toEqual([power, area]);
});
