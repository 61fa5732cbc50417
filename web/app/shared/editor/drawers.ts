import type { Item } from "../../items/item.ts";

type WithDrawer<Name> = Item<{
  work: object;
  settings: object;
  results: object;
  place: { drawer: Name | "none" };
}>;

/** A screen's editors and forms are drawers, of which one at most is open. */
export function drawerOf<Name extends string>(item: WithDrawer<Name>, name: NoInfer<Name>) {
  const isOpen = item.place.value.drawer === name;
  return {
    isOpen,
    open: () => item.move({ drawer: name }),
    close: () => item.move({ drawer: "none" }),
    toggle: () => item.move({ drawer: isOpen ? "none" : name }),
  };
}

export type DrawerControl = ReturnType<typeof drawerOf>;
