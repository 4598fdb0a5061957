import { z } from 'zod';
import { LANGUAGES } from '../rules/language.ts';

export const languageSchema = z.enum(LANGUAGES);

export const localizedSchema = z.object({ fr: z.string(), en: z.string() });

export const idSchema = z.string().min(1).max(100);

export const idParamsSchema = z.object({ id: idSchema });
