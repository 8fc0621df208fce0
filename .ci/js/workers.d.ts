// What the two workers get from outside their own files.
declare const VERSION: string;
declare const FILES: Record<string, { size: number; digest: string }>;
declare const registration: ServiceWorkerRegistration;
declare const clients: Clients;
interface DedicatedWorkerGlobalScopeEventMap {
  install: ExtendableEvent;
  activate: ExtendableEvent;
  fetch: FetchEvent;
}
declare module "*/pyodide.mjs" {
  export function loadPyodide(options: object): Promise<any>;
}
