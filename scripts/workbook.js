import { strToU8, zipSync } from "fflate";

const MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const DAYS_BEFORE_1970 = 25_569;

/** An .xlsx file for tests and benchmarks. Each sheet is its rows, or else the XML of them. */
export function workbook(sheets) {
  const strings = [];
  const cellOf = (value, address) => {
    if (value === "") return "";
    if (value instanceof Date) return `<c r="${address}" s="1"><v>${value / 86_400_000 + DAYS_BEFORE_1970}</v></c>`;
    if (/^[1-9]\d*$/.test(value)) return `<c r="${address}"><v>${value}</v></c>`;
    strings.push(`<si><t>${value.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</t></si>`);
    return `<c r="${address}" t="s"><v>${strings.length - 1}</v></c>`;
  };
  const rowOf = (cells, index) =>
    `<row r="${index + 1}">${cells.map((cell, at) => cellOf(cell, `${String.fromCharCode(65 + at)}${index + 1}`)).join("")}</row>`;
  const names = Object.keys(sheets);
  const each = (write) => names.map(write).join("");
  const parts = {
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet xmlns="${MAIN}"><sheetData>${Array.isArray(rows) ? rows.map(rowOf).join("") : rows}</sheetData></worksheet>`,
      ]),
    ),
    "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${RELATION}"><sheets>${each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, at) => `<Relationship Id="s${at}" Type="${RELATION}/worksheet" Target="worksheets/sheet${at}.xml"/>`)}<Relationship Id="t" Type="${RELATION}/sharedStrings" Target="sharedStrings.xml"/><Relationship Id="u" Type="${RELATION}/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml": `<styleSheet xmlns="${MAIN}"><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>`,
    "xl/sharedStrings.xml": `<sst xmlns="${MAIN}">${strings.join("")}</sst>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}
