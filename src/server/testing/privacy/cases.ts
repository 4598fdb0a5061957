import type { EndpointKey, ErrorCode } from '../../../api/endpoints.ts';
import type { AnyRequest } from '../client.ts';
import type { Actor, Role, Stage } from './stage.ts';

export interface Attempt extends AnyRequest {
  /** Sent as a multipart form, in place of a body. */
  readonly form?: Record<string, string | File>;
  /** For a request that only starts a job: waits for it, and answers in its place. */
  readonly outcome?: () => Promise<Response>;
}

/** Readies what the request needs. A function of the caller mixes that caller's own ids with the owner's. */
export type Arrange = (stage: Stage) => Promise<Arranged> | Arranged;
type Arranged = Attempt | ((caller: Actor) => Attempt);

export type Verdict =
  /** The route acts on the caller's own things, whatever the request names. */
  (
    | { readonly kind: 'own' }
    | { readonly kind: 'refused'; readonly code: ErrorCode }
    /** Open by design. */
    | { readonly kind: 'open'; readonly because: string }
  ) & {
    /** Tables in which the caller may rightly write rows that also hang from the owner, as a follower's do. */
    readonly changes?: readonly string[];
    /** The markers that the reply may hold after all. */
    readonly reveals?: readonly string[];
  };

export interface Case {
  readonly arrange: Arrange;
  readonly others: Verdict;
  readonly except?: Partial<Record<Role, Verdict>>;
  /** Who has the right to the request: the owner unless told. */
  readonly rightful?: Role;
  /** Undoes what would be in the way of later cases. */
  readonly tidy?: (stage: Stage) => Promise<unknown>;
}

export type Cases = Partial<Record<EndpointKey, readonly Case[]>>;

type Extras = Pick<Case, 'except' | 'rightful' | 'tidy'>;
type Allowances = Pick<Verdict, 'changes' | 'reveals'>;

const NO_INPUT: Arrange = () => ({});

export function own(arrange = NO_INPUT, extras: Extras = {}): Case {
  return { arrange, others: { kind: 'own' }, ...extras };
}

export function refused(code: ErrorCode, arrange: Arrange, extras: Extras = {}): Case {
  return { arrange, others: { kind: 'refused', code }, ...extras };
}

export function open(
  because: string,
  arrange = NO_INPUT,
  { changes, reveals, ...extras }: Extras & Allowances = {},
): Case {
  return { arrange, others: { kind: 'open', because, changes, reveals }, ...extras };
}

export function withId(id: string, rest: Attempt = {}): Attempt {
  return { params: { id }, ...rest };
}
