// People keep links. Each of these must show what it showed in the release, whatever the layout.
import { expect, ON_DISK, test } from "../page/site.ts";

const SHOWN = {
  "deck=CAcaDBdb&moves=SCF3": ["SCF3", "3 moves"],
  "deck=CAcaDBdb&moves=SCFCC": ["SCFCC5", "5 moves"],
  "deck=CAcaDBdb&moves=S1": ["SCF3"],
  "deck=DeEfFgaGAbBcCd&from=a+later+release": ["11 moves"],
  "deck=ABCDabcd&target=aAbBcCdD&moves=SFF3": ["SFF3"],
  "deck=CAcaDBdb&target=DCBAdcba": ["S1", "1 move"],
  "grid=QIETX.XXXXG.CATXO.XXXXD.TOTXX&rule=lines&words=CAT.DOG.QUIET.TOT.ZEBRA": [
    "17 points",
    "QUIET",
    "ZEBRA",
  ],
  // With no `q`, a Q is Q or QU on a grid of any size.
  "grid=QIET.QATX&rule=lines&words=QUIET.QAT": ["8 points"],
  "grid=QIET.QATX&rule=lines&q=qu&words=QUIET.QAT": ["5 points"],
  "grid=QIET.QATX&q=plain&words=QUIET.QAT": ["3 points"],
  "grid=QUITE.XXXXX&words=QUITE": ["5 points"],
  // Nothing in a link is a title, and a row is never folded into a square.
  "grid=WORDS.CATXX.DOGXX&words=WORDS.ANT.BEE.CAT.DOG.EEL.FOX.GNU": ["11 points"],
  "grid=XELEPHANT&words=ELEPHANT": ["8 points"],
  "grid=NKGERUHMYJZOERSHSWAJFTEAE.AMSRNNTLLTEGNAXAHFDIHARTA&words=ZOERS.MYJZO": ["10 points"],
  // An accent that the list does not have is no bar.
  "grid=A%C3%91O.XXX&words=ano": ["3 points"],
  "grid=ELEPHANT": ["41 points"],
  "grid=ELEPHANT&rule=lines&list=full": ["49 points", "ELEPHANT"],
  "grid=PERS.LATG.SINE.TERS&rule=boggle&list=short": ["992 points"],
  "grid=PERS.LATG.SINE.TERS&rule=boggle&list=full": ["4,526 points"],
  "grid=PERS.LATG.SINE.TERS&rule=boggle&list=full&edition=2": ["4,545 points"],
  "grid=QIX.XTE&rule=boggle&list=full": ["9 points", "QUITE"],
  "grid=QIS.XTE&rule=boggle&q=either&words=QIS.QUITE": ["3 points"],
};

for (const [fields, phrases] of Object.entries(SHOWN)) {
  test(`#v=1&${fields}`, async ({ app }) => {
    await app.page.goto(`${ON_DISK}#v=1&${fields}`);
    // A word search keeps its points out of the way until they are asked for.
    const more = app.button("Show the timing and results.txt");
    await expect(more.or(app.totals).or(app.table)).toBeVisible();
    if (await more.isVisible()) await more.click();
    for (const phrase of phrases) {
      const inWholeWords = new RegExp(`(?<![\\w,])${phrase}\\b`, "i");
      await expect(app.page.locator("body")).toContainText(inWholeWords, { useInnerText: true });
    }
  });
}
