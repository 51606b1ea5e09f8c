// Listens to what the page says to its workers, and to what it shows. It runs before the page.
window.spy = { calls: [], waiting: 0 };

window.Worker = class extends Worker {
  handlers = [];

  constructor(source) {
    super(source);
    this.addEventListener("message", (event) => this.handlers.shift()(event));
  }

  postMessage(message, takeReply) {
    const call = message.fields?.call;
    if (call === "play" && !spy.plays) return;
    const counts = Number(["rules", "start", "replay", "open"].includes(call));
    if (counts && !takeReply) {
      spy.calls.push(message.fields);
      spy.conductor = this;
    }
    spy.waiting += counts;
    const handle = (event) => {
      spy.waiting -= counts;
      if (!takeReply) return spy.tamper?.(call, event.data);
      event.stopImmediatePropagation();
      takeReply(event.data);
    };
    if (call) this.handlers.push(handle);
    super.postMessage(message);
  }
};

// With no games to play, there is no need to wait for someone to finish typing.
const wait = window.setTimeout.bind(window);
window.setTimeout = (then, ms) => wait(then, !spy.plays && ms === 250 ? 0 : ms);

// Waits until the page has asked all that it will.
spy.settled = async () => {
  for (let quiet = 0; quiet < 2; ) {
    const asked = spy.calls.length;
    await new Promise((then) => requestAnimationFrame(() => wait(then, 5)));
    quiet = asked > 0 && !spy.waiting && asked === spy.calls.length ? quiet + 1 : 0;
  }
};

// The settings of the latest such call, as the library understands them.
spy.played = async (call, key = "players") => {
  await spy.settled();
  const { ask } = spy.calls.findLast((it) => it.call === call && it.ask.request.settings?.[key]);
  const settings = { ...ask.request.settings, ...ask.request.options?.variants?.[0] };
  const fields = { call: "rules", ask: { ...ask, request: { settings } } };
  const message = { fields, data: new Uint8Array() };
  return (await new Promise((then) => spy.conductor.postMessage(message, then))).value?.settings;
};

// Every text that is ever shown is reported once. A command is meant to have flags.
const seen = new Set();
new MutationObserver(() => {
  const page = document.querySelector("#page main");
  if (!page) return;
  const texts = document.createTreeWalker(page.parentNode, NodeFilter.SHOW_TEXT);
  const fresh = [];
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!seen.has(data) && !parentElement.closest("pre")) fresh.push(data);
    seen.add(data);
  }
  if (fresh.length > 0) noteText(fresh.join(" | "));
}).observe(document, { subtree: true, childList: true, characterData: true });
