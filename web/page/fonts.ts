import { fetchAsset } from "./assets.ts";
import type { Fonts } from "./engine.ts";
import { language } from "./language.ts";
import { notify } from "./notices.ts";
import type { Page } from "./page.ts";

/** The fonts for the interface. The HTML gets them at once. */
export async function loadFonts(): Promise<Fonts> {
  const [regular, bold, symbols, chinese] = await Promise.all([
    fetchAsset("regular.ttf"),
    fetchAsset("bold.ttf"),
    fetchAsset("symbols.ttf"),
    fetchAsset(`chinese-${language}.ttf`),
  ]);
  document.fonts.add(new FontFace("Text", regular));
  document.fonts.add(new FontFace("Text", bold, { weight: "600" }));
  document.fonts.add(new FontFace("Symbols", symbols));
  document.fonts.add(new FontFace("Chinese", chinese));
  return { regular, bold, symbols, chinese };
}

/** Gives the canvas its fonts, and a larger Chinese one when a user's names need it. */
export function supplyFonts({ engine, onRequest, tr, wake }: Page, fonts: Fonts): void {
  engine.setFonts(fonts);
  let asked = false;
  onRequest("chinese_font", () => {
    if (asked) return;
    asked = true;
    fetchAsset("chinese-common.ttf").then(
      (chinese) => {
        engine.setFonts({ ...fonts, chinese });
        wake();
      },
      () => notify(tr("start.font_failed"), true),
    );
  });
}
