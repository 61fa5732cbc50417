import { Select } from "../../shared/controls.tsx";
import { useAnswer } from "../../shared/hooks.ts";
import type { Runtime } from "../../shared/runtime.ts";

/** A menu of the stacks that have names. Choosing one gives the name that stands for it. */
export function NamedOrders({
  runtime,
  onChoose,
}: {
  runtime: Runtime;
  onChoose(name: string): void;
}) {
  const orders = useAnswer(
    () => runtime.use("deckTools", (tools) => tools.call("namedOrders")),
    [],
    runtime.report,
  );
  const options = [
    ["", "Choose…"] as const,
    ...(orders ?? []).map(({ name, title }) => [name, title] as const),
  ];
  return (
    <Select
      label="Named order"
      value=""
      options={options}
      onChange={(name) => name && onChoose(name)}
    />
  );
}
