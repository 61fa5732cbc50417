import { useLayoutEffect } from "preact/hooks";

const TAKING_OVER = ["wheel", "pointerdown", "keydown", "drop"];
const PAUSE_MS = 150;

/**
 * Back and Reload return to where a screen was left, which its entry in the browser's history holds.
 * The browser's own way gives up before late results come, so this tries as the page grows.
 */
export function useKeptScroll(screen: unknown): void {
  useLayoutEffect(() => {
    history.scrollRestoration = "manual";
    const wanted: number = history.state?.scrollY ?? 0;
    const ending = new AbortController();
    const { signal } = ending;
    const growth = new ResizeObserver(returnThere);
    let isReturning = true;
    let timer: number | undefined;

    function settle() {
      isReturning = false;
      growth.disconnect();
    }
    function returnThere() {
      scrollTo(0, wanted);
      if (scrollY >= wanted - 1) settle();
    }
    function remember() {
      clearTimeout(timer);
      if (!isReturning) history.replaceState({ scrollY }, "");
    }
    // Browsers limit how often the history may be written.
    function rememberSoon() {
      clearTimeout(timer);
      timer = window.setTimeout(remember, PAUSE_MS);
    }

    growth.observe(document.body);
    returnThere();
    for (const event of TAKING_OVER) addEventListener(event, settle, { signal, passive: true });
    addEventListener("scroll", rememberSoon, { signal });
    addEventListener("beforeunload", remember, { signal });
    addEventListener("click", remember, { signal, capture: true });
    addEventListener("popstate", () => clearTimeout(timer), { signal });
    return () => {
      clearTimeout(timer);
      ending.abort();
      growth.disconnect();
    };
  }, [screen]);
}
