/** In bytes, unless an endpoint sets its own. */
export const BODY_LIMIT = 16 * 1024;

/** How long a client may take to send a whole request. */
export const REQUEST_TIMEOUT_MS = 60_000;

/** The same for a file, as long as it keeps coming. */
export const UPLOAD_TIMEOUT_MS = 60 * 60_000;

/** Besides its file. */
export const FORM_LIMITS = { fields: 20, fieldBytes: BODY_LIMIT, fileName: 200 } as const;

/** API requests a minute. A whole school may share one address, so the limits on addresses are loose. */
export const RATE_LIMITS = {
  perAddress: 12_000,
  signInsPerAddress: 300,
  perPlayer: 600,
  uploadsPerPlayer: 60,
} as const;
