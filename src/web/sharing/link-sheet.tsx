import { Check, Copy } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { encode } from "uqr";
import { linkTo } from "../../client/calls.ts";
import type { Invitation } from "../../client/protocol.ts";
import { Button, Choices } from "../kit/controls.tsx";
import { Note } from "../kit/notice.tsx";
import { Sheet } from "../kit/sheet.tsx";
import { SERVER } from "./links.ts";
import { useReach } from "./use-reach.ts";

function QrCode({ text }: { readonly text: string }): ReactNode {
  const { size, data } = encode(text, { border: 4, ecc: "M" });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={squares.join("")} />
    </svg>
  );
}

function LinkText({ link }: { readonly link: string }): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [isCopied, setCopied] = useState(false);
  // Unlike `navigator.clipboard`, this works on the plain HTTP of a home network.
  const copy = () => {
    field.current?.select();
    setCopied(document.execCommand("copy"));
  };
  return (
    <>
      <textarea
        ref={field}
        className="input link"
        aria-label="Link"
        rows={3}
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <Button look="primary" aria-live="polite" onClick={copy}>
        {isCopied ? <Check size={18} /> : <Copy size={18} />} {isCopied ? "Copied" : "Copy link"}
      </Button>
    </>
  );
}

interface LinkSheetProps {
  readonly title: string;
  readonly invitation: Pick<Invitation, "table" | "token">;
  /** Who should have it. */
  readonly children: ReactNode;
  onClose(): void;
}

export function LinkSheet({ title, invitation, children, onClose }: LinkSheetProps): ReactNode {
  const reach = useReach();
  const [chosen, choose] = useState<string>();
  const addresses = reach?.addresses ?? [SERVER];
  const address = chosen ?? addresses[0] ?? SERVER;
  const link = linkTo(address, invitation);
  return (
    <Sheet title={title} onClose={onClose}>
      <p aria-busy={reach === undefined}>{children}</p>
      {reach?.isLocal && (
        <Note>
          Only this computer can open it. For phones, start the server with <code>--host 0.0.0.0</code>.
        </Note>
      )}
      {addresses.length > 1 && (
        <Choices<string>
          label="This computer's address"
          className="segments wrap"
          options={addresses.map((value) => ({ value, label: new URL(value).hostname }))}
          value={address}
          onChange={choose}
        />
      )}
      {reach !== undefined && (
        <>
          <QrCode text={link} />
          <LinkText key={link} link={link} />
        </>
      )}
    </Sheet>
  );
}
