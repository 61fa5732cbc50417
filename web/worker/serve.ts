import { ParlourError } from "../api/problem.ts";
import type { Port } from "./host.ts";
import { parcelsIn, type Request, type Response } from "./messages.ts";
import { SERVICES } from "./services.ts";

type Service = Record<string, (...args: unknown[]) => unknown>;
type ServiceClass = new (module: WebAssembly.Module, ...args: unknown[]) => Service;

/** The worker's side of a `Remote`. */
export function serve(port: Port): void {
  let service: Service = {};
  let failureToOpen: unknown;

  function perform(request: Request): unknown {
    if ("open" in request) {
      const Class = SERVICES[request.open as keyof typeof SERVICES] as unknown as ServiceClass;
      service = new Class(request.module, ...request.args);
      return undefined;
    }
    const method = service[request.method];
    if (!method) throw failureToOpen ?? new Error(`The worker has no method ${request.method}`);
    return method.apply(service, request.args);
  }

  function respond(request: Request): Response {
    const { id } = request;
    try {
      return { id, value: perform(request) };
    } catch (error) {
      if ("open" in request) failureToOpen = error;
      if (error instanceof ParlourError) return { id, problem: error.problem };
      return { id, fault: error instanceof Error ? error.message : String(error) };
    }
  }

  port.listen((message) => {
    const response = respond(message as Request);
    port.post(response, "value" in response ? parcelsIn([response.value]) : []);
  });
}
