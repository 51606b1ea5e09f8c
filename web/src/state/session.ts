/** What a tab keeps through a reload, beside its address. States are kept as links. */

import * as v from "valibot";

const KEY = "simulate";

const Session = v.object({
  /** The latest state of each visit. A visit begins whenever a link is opened. */
  visits: v.array(v.string()),
  visit: v.number(),
  /** What Undo would undo, with the state before it. The latest is last. */
  past: v.array(v.object({ what: v.string(), before: v.string() })),
});

export type Session = v.InferOutput<typeof Session>;

export function loadSession(): Session {
  try {
    const kept = sessionStorage.getItem(KEY) ?? "";
    // The first release kept only a link.
    if (kept.startsWith("H4sI")) return { visits: [kept], visit: 0, past: [] };
    return v.parse(Session, JSON.parse(kept));
  } catch {
    return { visits: [], visit: 0, past: [] };
  }
}

/** Storage may be full, and then older steps go. If it is forbidden, the address has to do. */
export function saveSession(session: Session): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(session));
  } catch {
    const { past } = session;
    if (past.length > 0) saveSession({ ...session, past: past.slice(Math.ceil(past.length / 2)) });
  }
}
