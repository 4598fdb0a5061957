import { z } from 'zod';
import type { Client } from '../client.ts';

/** The names that the API gives to inputs that point at a stored thing. */
const REFERENCE = /^(id|code|deck|source|parents|before)$|(Id|Ids|Code)$/;

const fieldsSchema = z.object({ properties: z.record(z.string(), z.unknown()).default({}) });
const bodySchema = fieldsSchema.extend({ anyOf: z.array(fieldsSchema).default([]) });

const operationSchema = z.object({
  security: z.array(z.unknown()),
  parameters: z.array(z.object({ name: z.string() })),
  requestBody: z.object({ content: z.record(z.string(), z.object({ schema: bodySchema })) }).optional(),
});

const documentSchema = z.object({ paths: z.record(z.string(), z.record(z.string(), operationSchema)) });

export interface Operation {
  readonly isPublic: boolean;
  readonly references: readonly string[];
}

function describe({ security, parameters, requestBody }: z.infer<typeof operationSchema>): Operation {
  const bodies = Object.values(requestBody?.content ?? {}).flatMap(({ schema }) => [schema, ...schema.anyOf]);
  const inputs = [
    ...parameters.map(({ name }) => name),
    ...bodies.flatMap(({ properties }) => Object.keys(properties)),
  ];
  return { isPublic: security.length === 0, references: inputs.filter((name) => REFERENCE.test(name)) };
}

/** What the served document lists, under the keys of `endpoints`. */
export async function readOperations(client: Client): Promise<Map<string, Operation>> {
  const { paths } = documentSchema.parse(await client.call('GET /api/openapi.json'));
  return new Map(
    Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [
        `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ':$1')}`,
        describe(operation),
      ]),
    ),
  );
}
