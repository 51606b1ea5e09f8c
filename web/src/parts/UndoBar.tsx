/** Undo, which is always in view and says what it undoes. */

import type { JSX } from "preact";
import { type Store, undo } from "../state/store";

export function UndoBar({ store: { undoable, undone } }: { store: Store }): JSX.Element {
  return (
    <aside class={undoable || undone ? "undo" : "unseen"} aria-label="Changes">
      <span role="status">{undone && `Undone: ${undone}.`}</span>
      {undoable && (
        <button type="button" onClick={undo}>
          <b>Undo</b> {undoable}
        </button>
      )}
    </aside>
  );
}
