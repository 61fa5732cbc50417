import { ParlourError } from "../api/problem.ts";
import type { Port } from "./host.ts";
import { parcelsIn, type Request, type Response } from "./messages.ts";

type Service = Record<string, (...args: unknown[]) => unknown>;
type ServiceClass = new (module: WebAssembly.Module, ...args: unknown[]) => Service;

/** The worker's side of a `Remote`. */
export function serve(port: Port, services: Record<string, unknown>): void {
  let service: Service = {};
  let failureToOpen: unknown;

  function perform(request: Request): unknown {
    if ("open" in request) {
      const Class = services[request.open] as ServiceClass;
      service = new Class(request.module, ...request.args);
      return undefined;
    }
    const method = service[request.method];
    if (!method) throw failureToOpen ?? new Error(`The worker has no method ${request.method}`);
    return method.apply(service, request.args);
  }

  async function respond(request: Request): Promise<Response> {
    const { id } = request;
    try {
      return { id, value: await perform(request) };
    } catch (error) {
      if ("open" in request) failureToOpen = error;
      if (error instanceof ParlourError) return { id, problem: error.problem };
      return { id, fault: error instanceof Error ? error.message : String(error) };
    }
  }

  port.listen(async (message) => {
    const response = await respond(message as Request);
    port.post(response, "value" in response ? parcelsIn([response.value]) : []);
  });
}
