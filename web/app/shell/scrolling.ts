import { useLayoutEffect } from "preact/hooks";
import type { Screen } from "./address.ts";
import type { Parlour } from "./parlour.ts";

const TAKING_OVER = ["wheel", "pointerdown", "keydown", "drop"];

/** Returns to where a screen was left. Its results may come late, so it tries as the page grows. */
export function useKeptScroll({ scroll }: Parlour, screen: Screen): void {
  useLayoutEffect(() => {
    history.scrollRestoration = "manual";
    const wanted = scroll.place.peek()[screen];
    const ending = new AbortController();
    const { signal } = ending;
    const growth = new ResizeObserver(returnThere);
    let isReturning = true;

    function settle() {
      isReturning = false;
      growth.disconnect();
    }
    function returnThere() {
      scrollTo(0, wanted);
      if (scrollY >= wanted - 1) settle();
    }
    growth.observe(document.body);
    returnThere();
    for (const event of TAKING_OVER) addEventListener(event, settle, { signal, passive: true });
    addEventListener("scroll", () => isReturning || scroll.move({ [screen]: scrollY }), { signal });
    return () => {
      ending.abort();
      growth.disconnect();
    };
  }, [screen]);
}
