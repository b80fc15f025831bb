import { viewScene } from "./canvas";
import { session, startReceiving } from "./connection";
import { exposeWorld, installGlobals } from "./globals";
import { Hooks } from "./hooks";
import { element } from "./html";
import { loadTranslations } from "./i18n";
import { loadWorld, receivePresence, receiveWrite } from "./replies";
import { progress } from "./settings";
import { collections } from "./world";

const root = `/systems/${session.manifest.id}`;

function loadStyle(style: string | { src: string; layer?: string | null }): Promise<unknown> {
  const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
  const sheet = element("style", {}, `@import "${root}/${src}"${layer === null ? "" : ` layer(${layer})`};`);
  return new Promise((resolve, reject) => {
    sheet.onload = resolve;
    sheet.onerror = () => reject(new Error(`The style sheet ${src}, or one that it imports, is missing.`));
    document.head.append(sheet);
  });
}

/** Starts the system in Foundry's order. The screen is built between `setup` and `ready`. */
export async function boot(buildScreen: () => Promise<void>): Promise<void> {
  installGlobals();
  await Promise.all((session.manifest.styles ?? []).map(loadStyle));
  for (const path of session.manifest.esmodules ?? []) await import(/* @vite-ignore */ `${root}/${path}`);
  Hooks.callAll("init");
  await loadTranslations();
  Hooks.callAll("i18nInit");
  exposeWorld();
  loadWorld();
  Hooks.callAll("setup");
  await buildScreen();
  viewScene(collections.Scene.active ?? collections.Scene.contents[0]);
  startReceiving({ written: receiveWrite, presence: receivePresence });
  progress.ready = true;
  Hooks.callAll("ready");
}
