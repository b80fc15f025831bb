// Foundry 14 can detach an application into a browser window of its own. What is opened from there opens there.

interface Renderable {
  render: (options: { force: true }) => Promise<unknown>;
}

/** The members that Foundry 14 adds to an application. */
interface DetachedApplication {
  element?: HTMLElement;
  window?: { windowId?: string };
  parent: object | null;
  renderChild: (child: Renderable) => Promise<unknown>;
}

/** The top-level application of the detached window that has the focus. Undefined if the main window has it. */
export function getDetachedHost(): DetachedApplication | undefined {
  if (game.release.generation < 14) return undefined;
  const applications = [...foundry.applications.instances.values()] as object[] as DetachedApplication[];
  return applications.find((app) => app.window?.windowId && !app.parent && app.element?.ownerDocument.hasFocus());
}

/** Opens `app` in the browser window that has the focus. Only in a detached one is it a child, closed with its parent. */
export async function renderInFocusedWindow(app: Renderable): Promise<void> {
  const host = getDetachedHost();
  await (host && host !== (app as object) ? host.renderChild(app) : app.render({ force: true }));
}
