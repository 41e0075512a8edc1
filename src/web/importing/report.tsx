import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import type { Report, SourceLine, Warning } from "../../import/imported.ts";
import { counted, joined, listed, quoted } from "../../text/words.ts";
import { Select } from "../forms/select.tsx";
import { Button } from "../kit/controls.tsx";
import { Fold } from "../kit/fold.tsx";
import { Paged } from "../kit/paged.tsx";
import { plainWords } from "../kit/plain-words.ts";
import { lineAt, placeName } from "./places.ts";

interface ColumnsProps extends Pick<Report, "headings" | "choices" | "warnings"> {
  onPlace(heading: string, column: string | null): void;
}

/** What each column was taken for. It starts open when there is something to ask. */
export function Columns({ headings, choices, warnings, onPlace }: ColumnsProps): ReactNode {
  if (headings.length === 0) return null;
  const unplaced = headings.filter(({ column }) => column === null);
  const missing = choices.filter(({ key, needed }) => needed && !headings.some(({ column }) => column === key));
  const options = [["", "Leave it out"] as const, ...choices.map(({ key, title }) => [key, title] as const)];
  return (
    <Fold
      label={`Columns: ${headings.length - unplaced.length} of ${headings.length} placed`}
      startsOpen={unplaced.length > 0 || warnings.some(({ line }) => line === null)}
      isHeldOpen={missing.length > 0}
    >
      {() => (
        <>
          <p>
            {missing.length > 0
              ? `Which column is ${listed(missing.map(({ title }) => quoted(title)))}?`
              : "Say what each column holds."}
          </p>
          <Paged label="Columns" items={headings} className="grid">
            {({ heading, sample, column }) => (
              <Select
                label={heading.replace(/^#(?=\d+$)/, "Column ")}
                note={sample && `Such as ${quoted(sample)}`}
                options={options}
                value={column ?? ""}
                onChange={(key) => onPlace(heading, key || null)}
              />
            )}
          </Paged>
        </>
      )}
    </Fold>
  );
}

interface WarningsProps extends Pick<Report, "warnings" | "lines"> {
  onOpen(line: SourceLine): void;
}

/** A warning may stand for many like it. */
export function countOf(warnings: readonly Warning[]): number {
  return warnings.reduce((sum, { count = 1 }) => sum + count, 0);
}

function WarningList({ title, warnings, lines, onOpen }: WarningsProps & { readonly title: string }): ReactNode {
  if (warnings.length === 0) return null;
  const row = (warning: Warning) => {
    const { name, skipped, message, count = 1 } = warning;
    const [place, line] = [placeName(warning, lines), lineAt(lines, warning)];
    return (
      <div className="row spread">
        <p className={skipped ? "warning skipped" : "warning"}>
          <b>{joined([place, name])}</b> {skipped && <span className="tag bad">Skipped</span>}{" "}
          {count > 1 && <span className="tag">{count} like this</span>} <span>{plainWords(message)}</span>
        </p>
        {line && (
          <Button look="quiet" aria-label={`Mend ${place}`} aria-haspopup="dialog" onClick={() => onOpen(line)}>
            <Pencil size={19} />
          </Button>
        )}
      </div>
    );
  };
  return (
    <section className="stack tight">
      <h3>{title}</h3>
      <Paged label={title} items={warnings} pageSize={3}>
        {row}
      </Paged>
    </section>
  );
}

export function Warnings({ warnings, ...props }: WarningsProps): ReactNode {
  const [skipped, others] = [warnings.filter((one) => one.skipped), warnings.filter((one) => !one.skipped)];
  return (
    <>
      <WarningList title={`${counted(countOf(skipped), "row")} skipped`} warnings={skipped} {...props} />
      <WarningList title={counted(countOf(others), "warning")} warnings={others} {...props} />
    </>
  );
}
