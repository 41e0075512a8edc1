import { Download, FolderOpen, Upload } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { RuleSet } from "../../engine/contract/rule-set.ts";
import { copyOf } from "../../engine/data/json.ts";
import { parse } from "../../engine/data/parse.ts";
import { isRefusal } from "../../engine/data/refusal.ts";
import { name as nameSchema } from "../../engine/data/schemas.ts";
import { capitalised, counted, spaced } from "../../text/words.ts";
import { Labelled } from "../forms/inputs.tsx";
import { withImporter, withLine } from "../importing/importer.ts";
import { Button, FileButton } from "../kit/controls.tsx";
import { download } from "../kit/download.ts";
import { Fold } from "../kit/fold.tsx";
import { Notice, Success } from "../kit/notice.tsx";
import { plainMessage } from "../kit/plain-words.ts";
import { Opens } from "../kit/sheet.tsx";
import { RollTableSheet } from "./roll-table-sheet.tsx";

interface FilesProps {
  readonly rules: RuleSet;
  /** What the form holds, which has not been checked. */
  readonly edited: unknown;
  change(changes: object): void;
}

const UNNAMED = "House rules";

function Files({ rules, edited, change }: FilesProps): ReactNode {
  const [typed, setTyped] = useState("");
  const [said, say] = useState<{ readonly news?: string; readonly fault?: string }>({});
  const [rollTables, setRollTables] = useState<readonly string[]>([]);
  useEffect(() => {
    withImporter((importer) => importer.rollTables(rules.id)).then((found) =>
      isRefusal(found) ? say({ fault: found.message }) : setRollTables(found),
    );
  }, [rules]);

  const save = async () => {
    const name = parse(nameSchema, typed.trim() || UNNAMED);
    if (isRefusal(name)) return say({ fault: `The name will not do. ${plainMessage(name)}` });
    const options = parse(rules.schemas.options, copyOf(edited));
    const file = isRefusal(options)
      ? options
      : await withImporter((importer) => importer.writeHouseRules(rules.id, { name, options }));
    if (isRefusal(file)) return say({ fault: `No file was saved.\n${plainMessage(file)}` });
    download(file.name, "application/yaml", file.text);
    say({ news: `Saved as the file ${file.name}.` });
  };
  const open = async (file: File) => {
    const read = await withImporter((importer) => importer.readHouseRules(rules.id, file));
    if (isRefusal(read)) return say({ fault: `${file.name} was not opened.\n${withLine(read)}` });
    change(read.options);
    setTyped(read.name ?? "");
    say({ news: `Opened "${read.name ?? file.name}". Save to use it.` });
  };
  const rollTable = (option: string) => {
    const title = `Import ${spaced(option)}`;
    const take = (rows: readonly object[]) => {
      change({ [option]: rows });
      say({ news: `${capitalised(spaced(option))} now has ${counted(rows.length, "row")}. Save to use it.` });
    };
    return (
      <Opens
        key={option}
        sheet={(close) => (
          <RollTableSheet
            rules={rules.id}
            option={option}
            options={edited as object}
            title={title}
            onRead={take}
            onClose={close}
          />
        )}
      >
        <Upload size={18} /> {title}
      </Opens>
    );
  };
  return (
    <>
      <Labelled label="Name of these rules">
        {(wiring) => (
          <input
            {...wiring}
            type="text"
            autoComplete="off"
            placeholder={UNNAMED}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              event.preventDefault();
              save();
            }}
          />
        )}
      </Labelled>
      <div className="grid">
        <Button onClick={save}>
          <Download size={18} /> Save as a file
        </Button>
        <FileButton onPick={open}>
          <FolderOpen size={18} /> Open a file
        </FileButton>
      </div>
      {said.fault && <Notice>{said.fault}</Notice>}
      <Success>{said.news}</Success>
      {rollTables.length > 0 && <div className="stack tight">{rollTables.map(rollTable)}</div>}
    </>
  );
}

/** What is opened or imported here goes into the form, and counts only once that is saved. */
export function HouseRulesFiles(props: FilesProps): ReactNode {
  return <Fold label="Save, open or import">{() => <Files {...props} />}</Fold>;
}
