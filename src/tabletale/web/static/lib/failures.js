/**
 * Says so when the browser is too old, or a script fails. It runs before any module, and keeps to ES2015 and
 * its own styles, so that it works where nothing else does.
 */

{
  const TOO_OLD =
    "This browser is too old for Tabletale, which needs Safari 16.5 (iOS 16.5), Chrome 112 or Firefox 121. " +
    "Update it, or share a newer device: several players can take turns on one.";
  const BROKEN = "Something went wrong on this page. Your game is saved, and reloading should mend it.";
  const PAPER =
    "box-sizing: border-box; max-width: 520px; padding: 16px 20px; border-radius: 14px; color: #2b2118; " +
    "background: #fffaf0; font: 700 18px/1.4 Nunito, sans-serif; box-shadow: 0 4px 24px #000;";
  const shown = new Set();

  /** @type {(tag: string, style: string, text: string) => HTMLElement} */
  const make = (tag, style, text) => {
    const element = document.createElement(tag);
    element.style.cssText = style;
    element.textContent = text;
    return element;
  };

  /** @param {string} detail */
  const report = (detail) => {
    if (shown.has(detail)) return;
    shown.add(detail);
    for (const earlier of document.querySelectorAll("#failure")) earlier.remove();
    const place = "position: fixed; z-index: 9999; top: 12px; left: 12px; right: 12px; margin: auto;";
    const note = make("div", PAPER + place, BROKEN);
    note.id = "failure";
    note.setAttribute("role", "alert");
    /** @type {(label: string, onclick: () => void) => HTMLElement} */
    const button = (label, onclick) =>
      Object.assign(make("button", "margin-right: 10px", label), { className: "btn", onclick });
    note.append(
      make("p", "margin: 6px 0 12px; font-size: 13px; font-weight: 400; overflow-wrap: anywhere", detail),
      button("Reload", () => location.reload()),
      button("Close", () => note.remove()),
    );
    // Whatever is outside a modal dialog is under it, and cannot be tapped.
    (Array.from(document.querySelectorAll("dialog[open]")).pop() || document.body).append(note);
  };

  // Nesting came with Safari 16.5 and Chrome 112, and :has() with Firefox 121.
  const needs = ["selector(&)", "selector(:has(a))", "(color: color-mix(in srgb, red, red))"];
  if (window.CSS && needs.every((condition) => CSS.supports(condition))) {
    const onerror = (/** @type {ErrorEvent} */ { target, message }) => {
      if (target instanceof HTMLScriptElement) report(`${target.src} did not load.`);
      // That one only means that a layout took a second frame.
      else if (target === window && !message.startsWith("ResizeObserver loop")) report(message);
    };
    addEventListener("error", onerror, true);
    addEventListener("unhandledrejection", ({ reason }) =>
      report(reason instanceof Error ? reason.message : String(reason)),
    );
  } else {
    const body = make("body", "display: block; padding: 20vh 16px; background: #56341e", "");
    body.appendChild(make("p", `${PAPER} margin: auto`, TOO_OLD)).setAttribute("role", "alert");
    document.documentElement.replaceChild(body, document.body);
  }
}
