import { readFileSync } from "node:fs";
import { load as parse } from "js-yaml";
import {
  button,
  downloadBy,
  enter,
  expect,
  expectAccessible,
  latest,
  openSetup,
  pick,
  startTable,
  switchToRealDice,
  tap,
  test,
} from "./app.ts";

const MARKUP = "<img src=x onerror=alert(1)>";

const SPREADSHEET = `Spell;CN;Casting Time;Description
Kettle Song;5;Half action;The pot boils.
${MARKUP};7;1 Full Action;Only text.
Lost Cause;soon;Half action;Has no number.
`;

const sheet = (page) => page.locator("dialog[open]").last();

function choose(page, label, name, text) {
  return sheet(page)
    .getByLabel(label)
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

async function paste(page, text) {
  await sheet(page).getByLabel("Or paste").fill(text);
  await tap(page, "Preview");
}

async function downloaded(page, name) {
  const file = await downloadBy(page, name);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

test("a spreadsheet's spell is given to a caster, cast, and found again on a later table", async ({ page }) => {
  await startTable(page, "The Casting Roll");
  await switchToRealDice(page);
  await tap(page, "Give spells");
  await expect(page.getByRole("checkbox", { name: "Earth Gate" })).toBeDisabled();
  await tap(page, "Import");
  await choose(page, "Choose files", "ours.csv", SPREADSHEET);
  await expect(page.getByRole("list", { name: "1 row skipped" })).toContainText(/Line 4.*Skipped.*soon/);
  await tap(page, "Import 2 spells");
  await expect(page.getByRole("checkbox", { name: "Earth Gate" })).toHaveAccessibleName(
    /1 full action · An iron key \(\+2\)/,
  );
  await expectAccessible(page);
  await tap(page, "Give 2 spells");
  await pick(page, "Kettle Song");
  await tap(page, "2 dice");
  await enter(page, "Casting Roll", 2, 4);
  await expect(latest(page)).toContainText("casts Kettle Song: 2 + 4 = 6, needing 5.");
  await expect(page.getByRole("radio", { name: MARKUP })).toBeVisible();
  await expect(page.locator('img[src="x"]')).toHaveCount(0);

  await startTable(page, "The Casting Roll");
  await tap(page, "Give spells");
  await page.getByRole("searchbox", { name: "Find a spell" }).fill("kettle");
  await expect(sheet(page).getByRole("checkbox")).toHaveAccessibleName(/^Kettle Song/);
  await expect(sheet(page).getByRole("checkbox")).toBeEnabled();
});

test("a column is placed, a conflict is settled, and another tab follows", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto("./#/spells/wfrp2");
  await expect(other.getByText("No spells yet")).toBeVisible();
  await page.bringToFront();
  await page.goto("./");
  await page.getByRole("link", { name: "Your spells" }).click();
  await tap(page, "Import");
  await paste(page, "Name\tOomph\tCasting Time\nKettle Song\t5\tHalf action");
  await sheet(page).getByLabel("Oomph").selectOption("castingNumber");
  await tap(page, "Import 1 spell");

  await tap(page, "Import");
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([text], "ours.csv"));
      return dropped;
    },
    SPREADSHEET.replace(";5;", ";9;"),
  );
  await sheet(page).dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("row", { name: "Casting number 5 9" })).toBeVisible();
  await expect(button(page, "Settle 1 name first")).toBeDisabled();
  await pick(page, "Keep both");
  await expectAccessible(page);
  await tap(page, "Import 2 spells");
  await expect(other.locator("summary b")).toHaveText([MARKUP, "Kettle Song", "Kettle Song 2"]);

  await page.getByText("Kettle Song 2").click();
  await expect(page.getByRole("definition")).toHaveText(["9", "1 half action", "The pot boils."]);
  await expectAccessible(page);
  await tap(page, /^\s*Remove$/);
  await tap(page, "Remove");
  await expect(page.locator(":focus")).toHaveText("Removed Kettle Song 2.");
  await tap(page, "Export");
  const { spells } = parse((await downloaded(page, "YAML")).text);
  expect(spells.map(({ name, castingNumber }) => [name, castingNumber])).toEqual([
    ["Kettle Song", 5],
    [MARKUP, 7],
  ]);
});

test("an actor imported away from a table is kept, and joins one beside their namesake", async ({ page }) => {
  const characteristics = { mag: { value: 3 }, wp: { value: 55 } };
  const actor = JSON.stringify({ name: "Heinz", type: "character", system: { characteristics }, items: [] });
  await page.goto("./#/spells/wfrp2");
  await tap(page, "Import");
  await paste(page, actor);
  await tap(page, "Import 1 character");
  await expect(page.getByText("Imported 1 character.")).toBeVisible();
  await startTable(page, "The Casting Roll");
  await tap(page, "Give spells");
  await tap(page, "Add Heinz to the table");
  await pick(page, "Keep both");
  await tap(page, "Done");
  await expect(latest(page)).toContainText("The GM adds Heinz 2 to the casters.");

  await openSetup(page, { rules: "wfrp2", setup: { casters: [] } });
  await tap(page, "Add Heinz to the table");
  await expect(page.getByRole("radio", { name: "Heinz" })).toBeChecked();
});

test("an import that cannot be stored says so, and changes nothing", async ({ page }) => {
  await page.goto("./#/spells/wfrp2");
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await tap(page, "Import");
  await paste(page, SPREADSHEET);
  await tap(page, "Import 2 spells");
  await expect(page.getByRole("alert")).toHaveText("This browser's storage is full, so nothing was changed.");
  await tap(page, "Close");
  await expect(page.getByText("No spells yet")).toBeVisible();
});

test("a roll table is imported at a table, and its house rules open by name in the lab", async ({ page }) => {
  await startTable(page, "The Casting Roll");
  await tap(page, "Table menu");
  await tap(page, "House rules");
  await page.getByText("Save, open or import").click();
  await tap(page, /Import minor/);
  await paste(page, "d100,Result\n01-40,Milk turns.\n51-00,Dogs howl.");
  await expect(page.getByRole("alert")).toContainText(/40.*51/);
  await tap(page, "Back");
  await paste(page, "d100,Result\n01-50,Milk turns.\n51-00,Dogs howl.");
  await pick(page, "Result");
  await expect(page.getByRole("list", { name: "Rows" })).toContainText("51–100 Dogs howl.");
  await expectAccessible(page);
  await tap(page, "Use this table");
  await page.getByLabel("Name of these rules").fill("Grim Tuesdays");
  const file = await downloaded(page, "Save as a file");
  expect(file.name).toBe("Grim Tuesdays.rules.yaml");
  expect(parse(file.text)).toMatchObject({ name: "Grim Tuesdays", rules: "wfrp2" });
  await expectAccessible(page);

  await page.goto("./#/lab");
  await tap(page, /^House rules/);
  await page.getByText("Save, open or import").click();
  await choose(page, "Open a file", file.name, file.text);
  await expect(page.getByText('Opened "Grim Tuesdays".')).toBeVisible();
  await tap(page, /^Save$/);
  await expect(page).toHaveURL(/Dogs.+howl/);
});

test("a spell in Your spells is edited, but cannot take another's name", async ({ page }) => {
  await page.goto("./#/spells/wfrp2");
  await tap(page, "Import");
  await paste(page, SPREADSHEET);
  await tap(page, "Import 2 spells");
  await page.locator("summary", { hasText: "Kettle Song" }).click();
  await tap(page, "Edit");
  const name = sheet(page).getByLabel("Name", { exact: true }).first();
  await name.fill(MARKUP);
  await tap(page, "Save");
  await expect(name).toHaveAccessibleDescription("Another of your spells has this name.");
  await name.fill("Pot Song");
  await sheet(page).getByLabel("Casting number").fill("8");
  await expectAccessible(page);
  await tap(page, "Save");
  await expect(page.locator(":focus")).toHaveText("Saved Pot Song.");
  await page.reload();
  await expect(page.locator("summary").last()).toContainText("Pot Song Casting number 8");
});
