import { Info, TriangleAlert, X } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "./controls.tsx";
import { useInView } from "./use-in-view.ts";

interface NoticeProps {
  readonly children: ReactNode;
  readonly action?: ReactNode;
}

export function Notice({ children, action }: NoticeProps): ReactNode {
  return (
    <div ref={useInView()} className="notice" role="alert">
      <TriangleAlert size={18} className="bad" />
      <p>{children}</p>
      {action}
    </div>
  );
}

/** News that is not of a fault. */
export function Note({ children, action }: NoticeProps): ReactNode {
  return (
    <div ref={useInView()} className="notice note" role="alert">
      <Info size={18} />
      <p>{children}</p>
      {action}
    </div>
  );
}

/** Something that can wait. It neither scrolls into view nor interrupts a screen reader. */
export function Aside({ children, action }: NoticeProps): ReactNode {
  return (
    <div className="notice note" role="note">
      <p>{children}</p>
      {action}
    </div>
  );
}

export function Dismiss({ label, onClick }: { readonly label: string; onClick(): void }): ReactNode {
  return (
    <Button look="quiet" aria-label={label} onClick={onClick}>
      <X size={18} />
    </Button>
  );
}

/** Says that something worked. It is there even while it is empty, or a screen reader would miss its first words. */
export function Success({ children, ...props }: ComponentProps<"p">): ReactNode {
  return (
    <p role="status" className={children ? "good" : "unseen"} {...props}>
      <span ref={useInView()}>{children}</span>
    </p>
  );
}
