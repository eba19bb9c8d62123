// Saves a picture of each scene, at both widths and in both languages: node screenshots.js FOLDER [PATTERN]
import { join } from "node:path";
import { TOUCH, startSite } from "./harness.js";
import { SCENES } from "./scenes.js";

const [folder = "../../target/screenshots", pattern = ""] = process.argv.slice(2);
const site = await startSite({ fullSize: true });
try {
  for (const [scene, [hash, lead]] of Object.entries(SCENES)) {
    for (const [width, device] of Object.entries({ desktop: {}, phone: TOUCH })) {
      for (const locale of ["en", "ja"]) {
        const name = `${scene}-${width}-${locale}`;
        if (!name.match(pattern)) continue;
        const { page, faults } = await site.visit(hash, { ...device, locale });
        await lead?.(page);
        await page.screenshot({
          path: join(folder, `${name}.png`),
          fullPage: (await page.locator("dialog").count()) === 0,
        });
        await page.context().close();
        faults.forEach((fault) => console.error(`${name}: ${fault}`));
      }
    }
  }
} finally {
  await site.stop();
}
