// Offensive English words, from the `cuss` package. It rates each from 0, offensive only in some
// contexts, to 2, offensive in most.
import { cuss } from "cuss";

const wordsOf = (text: string) => text.trim().split(/\s+/);

/** Slurs in the built-in list that `cuss` lacks, or rates below 2. */
const MORE_SLURS = wordsOf(`
  abo chinkie coloreds gip goy goyim homo jewing kraut lezzie lezzy mick moffie mong poove sheeny
  shegetz shikse shkotzim`);

/** Coarse or sexual, though rated below 2. Most have harmless kin, such as COCKY, so are no stems. */
const MORE_COARSE_WORDS = wordsOf(`
  anal anus anuses ass asses bimbo boner boob bukkake clit cock cum dick dickhead dyke dykey fag
  fagging hooker hornier horniest horny jiz knobhead milf mofo negro nympho poof poofy pube
  punany pussies pussy quim schlong semen sex sexy shemale smartass smegma spastic spaz tightass
  tit tittie titty tranny turd twat wiseass`);

/** Stems of which every form and compound is masked. A ^ ties one to the start of a word. */
const STEMS = wordsOf(`
  anilingu ^arse(d|y|s?$|hole) ^bastard(s?$|ly) bitch blowjob boll(ock|ox) ^bugger bulldyke
  ^clitor cocksuck coprophil cunnilingu cunt cybersex ^dildo ^ejaculat ^erotic ^faggot ^felch
  ^fellat feminazi ^fornicat fuck gang(bang|shag) goddam handjob ^incest jailbait jigaboo
  ^jiss?o?m ^jizz masturbat ^negr(ess|oid|oh|oph) ^nigger orgas[mt] ^org(y|ies|ia|ic) pa?ederast
  pa?edophil ^penis(es)?$ ^piss(?!asph|alad) ^pooft porn ^prostitut ^rap(e[drs]?|ers|ing|ists?)$
  ^retard(ed|s)?$ ^scrot[eu] ^shag(ge[dr]|ging|gable)?s?$ (?<!mi|bu)shit(?!ake|tah|tim|zu)
  ^slut(?!ch) (smart|short)arse ^sodom ^spazz ^vagina(e|l|lly|s)?$ ^vulva[elrs]?$ ^wank(?!le)
  whor(e|ing|ish) zoophili[ac]`);

const ANY_STEM = new RegExp(STEMS.join("|"));

/** Rated 0 or not at all, but enough to set a class off. */
const NOT_FOR_A_CLASSROOM = wordsOf(`
  bum butt cok cox fanny fcuk feck fook fux gay hell jew kill labia lust naked nob sod wang`);

/** Rated 2, or the plural of such a word, but so usual in a harmless sense that a mask would puzzle. */
const EVERYDAY_WORDS = wordsOf(`
  assess barf beanbag bluegum bong booby booty bung chug chunky clansman clansmen clanswoman clanswomen
  cockfight cocky cumquat diddle dipstick dong dope dumb eros faeces flange gables geez geezer idiot
  hobo jeez jig jigger kimchis kumquat looser loser mams muff muncher niggle niggled niggling nip nudger
  pansies pansy pollock puke puss reefer rigger scallywag slanty slave sloper slopy sooty spit
  spitter spunky squinty stringer stupid sucker swallower tang tinker torture triplex tuckahoe vomit
  welfare whacker whiz whop yank`);

const withPlurals = (words: string[]) =>
  words.flatMap((word) => [word, `${word}s`, ...(/(o|z)$/.test(word) ? [`${word}es`] : [])]);

let masked: Set<string> | undefined;

/** Whether a word of the built-in list should be masked until it is asked for. */
export function isOffensive(word: string): boolean {
  if (!masked) {
    const rated = Object.keys(cuss).filter((candidate) => cuss[candidate] === 2);
    masked = new Set(withPlurals([...rated, ...MORE_SLURS, ...MORE_COARSE_WORDS]));
    for (const everyday of withPlurals(EVERYDAY_WORDS)) masked.delete(everyday);
  }
  const small = word.toLowerCase();
  return masked.has(small) || ANY_STEM.test(small);
}

/** The word as it is shown: an offensive one keeps only its first letter and its length. */
export function withMask(word: string): string {
  return isOffensive(word) ? word.charAt(0).padEnd(word.length, "•") : word;
}

/** What a made grid must not spell by chance. Two letters are too few to be noticed. */
export function wordsToAvoid(): string[] {
  const rated = Object.keys(cuss).filter((word) => cuss[word] !== 0);
  return [...rated, ...MORE_SLURS, ...NOT_FOR_A_CLASSROOM].filter((word) =>
    /^[a-z]{3,}$/.test(word),
  );
}
