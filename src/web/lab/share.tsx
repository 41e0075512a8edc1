import { Check, Download, Link2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { isRefusal } from "../../engine/data/refusal.ts";
import { Button } from "../kit/controls.tsx";
import { download } from "../kit/download.ts";
import { Notice } from "../kit/notice.tsx";
import { plainMessage } from "../kit/plain-words.ts";
import { Sheet } from "../kit/sheet.tsx";
import { inBackground } from "./background.ts";
import type { Caption } from "./caption.ts";
import type { Panel } from "./charts/panels.ts";
import { standaloneSvg } from "./charts/standalone.ts";
import type { Findings } from "./findings.ts";
import { writeLink } from "./link.ts";
import type { Study } from "./study.ts";

function CopyLink({ study }: { readonly study: Study }): ReactNode {
  const link = new URL(writeLink(study), location.href).href;
  const [copied, setCopied] = useState<string>();
  const [isByHand, setByHand] = useState(false);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(link);
    } catch {
      // A page on plain HTTP has no clipboard, and any page may be denied it.
      setByHand(true);
    }
  };
  return (
    <>
      <Button aria-live="polite" onClick={copy}>
        {copied === link ? <Check size={18} /> : <Link2 size={18} />} {copied === link ? "Copied" : "Copy link"}
      </Button>
      {isByHand && (
        <Sheet title="Copy this link" onClose={() => setByHand(false)}>
          <textarea
            className="input"
            aria-label="Link"
            rows={4}
            readOnly
            data-first
            value={link}
            onFocus={({ target }) => target.select()}
          />
        </Sheet>
      )}
    </>
  );
}

interface ShareProps {
  readonly study: Study;
  readonly findings: Findings;
  readonly caption: Caption;
  readonly panels: readonly Panel[];
}

export function Share({ study, findings, caption, panels }: ShareProps): ReactNode {
  const [fault, setFault] = useState<string>();
  const [isWriting, setWriting] = useState(false);
  const { rules, question, wants } = findings.job;
  const name = `${rules}-${question}-${wants}`;
  const saveCsv = () => {
    setWriting(true);
    inBackground(
      (worker) => worker.csv(findings),
      (csv) => {
        setWriting(false);
        setFault(isRefusal(csv) ? plainMessage(csv) : undefined);
        if (!isRefusal(csv)) download(`${name}.csv`, "text/csv", csv);
      },
    );
  };
  return (
    <>
      <div className="row">
        <CopyLink study={study} />
        <Button aria-label="Export CSV" aria-disabled={isWriting} onClick={() => isWriting || saveCsv()}>
          <Download size={18} /> CSV
        </Button>
        {panels.length > 0 && (
          <Button
            aria-label="Export SVG"
            onClick={() => download(`${name}.svg`, "image/svg+xml", standaloneSvg(caption, panels))}
          >
            <Download size={18} /> SVG
          </Button>
        )}
      </div>
      {fault && <Notice>{fault}</Notice>}
    </>
  );
}
