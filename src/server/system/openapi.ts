import { z } from 'zod';
import { endpoints, type Endpoint, type ReplyOf } from '../../api/endpoints.ts';
import { errorSchema } from '../../api/errors.ts';
import { splitKey } from '../http/route.ts';
import { SESSION_COOKIE } from '../players/session-cookie.ts';
import { VERSION } from '../version.ts';

function jsonSchema(schema: z.core.$ZodType, io: 'input' | 'output'): object {
  const converted = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    // Replies may gain fields.
    override: ({ jsonSchema: part }) => {
      if (io === 'output' && part.additionalProperties === false) delete part.additionalProperties;
    },
  });
  return { ...converted, $schema: undefined };
}

function asJson(schema: object): object {
  return { 'application/json': { schema } };
}

function describeParameters(schema: z.ZodObject | undefined, place: 'path' | 'query' | 'header'): object[] {
  return Object.entries<z.core.$ZodType>(schema?.shape ?? {}).map(([name, field]) => ({
    name,
    in: place,
    required: !z.safeParse(field, undefined).success,
    schema: jsonSchema(field, 'input'),
  }));
}

function describeBody({ body, upload }: Endpoint): object | undefined {
  if (!upload)
    return body && { required: !body.safeParse({}).success, content: asJson(jsonSchema(body, 'input')) };
  const schema = jsonSchema(upload.fields.extend({ file: z.file().max(upload.maxBytes) }), 'input');
  return { required: true, content: { 'multipart/form-data': { schema } } };
}

function describeReply({ reply, downloads = ['application/json'] }: Endpoint): object {
  const schema = jsonSchema(reply, 'output');
  return { description: 'Success', content: Object.fromEntries(downloads.map((type) => [type, { schema }])) };
}

function describeOperation(path: string, endpoint: Endpoint): object {
  const { summary, params, query, headers } = endpoint;
  return {
    summary,
    tags: [path.startsWith('/api/app/') ? 'private' : 'stable'],
    security: endpoint.public ? [] : [{ session: [] }],
    parameters: [
      ...describeParameters(params, 'path'),
      ...describeParameters(query, 'query'),
      ...describeParameters(headers, 'header'),
    ],
    requestBody: describeBody(endpoint),
    responses: {
      200: describeReply(endpoint),
      default: { description: 'An error', content: asJson({ $ref: '#/components/schemas/Error' }) },
    },
  };
}

export function describeApi(): ReplyOf<'GET /api/openapi.json'> {
  const paths: Record<string, Record<string, object>> = {};
  for (const [key, endpoint] of Object.entries(endpoints)) {
    const { method, path } = splitKey(key);
    const operations = (paths[path.replace(/:(\w+)/g, '{$1}')] ??= {});
    operations[method.toLowerCase()] = describeOperation(path, endpoint);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Hangeul Typhoon', version: VERSION },
    tags: [
      { name: 'stable', description: 'Other programs may rely on these routes.' },
      { name: 'private', description: "For the game's own page. These routes may change in any release." },
    ],
    paths,
    components: {
      schemas: { Error: jsonSchema(errorSchema, 'output') },
      securitySchemes: { session: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE } },
    },
  };
}
