export interface EngineOptions {
  /** In memory when absent. */
  readonly folder?: string;
  /** Files to start from. */
  readonly dump?: Uint8Array;
}

export type EngineRequest =
  | { readonly type: 'open'; readonly options: EngineOptions }
  | { readonly type: 'exchange'; readonly messages: readonly Uint8Array[] }
  | { readonly type: 'dump' }
  | { readonly type: 'close' };

/** The worker answers each request once, in order. */
export type EngineReply = { readonly bytes: Uint8Array } | { readonly failure: string };
