import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

export function Notice({ children, action }: { readonly children: ReactNode; readonly action?: ReactNode }): ReactNode {
  return (
    <div className="notice" role="alert">
      <TriangleAlert size={18} className="bad" />
      <p>{children}</p>
      {action}
    </div>
  );
}
