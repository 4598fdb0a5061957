import type { FastifyReply, FastifyRequest } from 'fastify';

export const SESSION_COOKIE = 'typhoon_session';

/** The longest that browsers keep a cookie. */
const LIFETIME_SECONDS = 400 * 24 * 60 * 60;

export function readSessionCookie(request: FastifyRequest): string | undefined {
  return request.cookies[SESSION_COOKIE];
}

export function writeSessionCookie(reply: FastifyReply, token: string): void {
  void reply.setCookie(SESSION_COOKIE, token, {
    httpOnly: true,
    sameSite: 'lax',
    // Over plain HTTP on a network, a browser drops a Secure cookie.
    secure: 'auto',
    path: '/',
    maxAge: LIFETIME_SECONDS,
  });
}

export function clearSessionCookie(reply: FastifyReply): void {
  void reply.clearCookie(SESSION_COOKIE, { path: '/' });
}
