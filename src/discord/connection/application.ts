import { ApplicationIntegrationType, type REST, Routes } from "discord.js";
import { z } from "zod";

const installSchema = z.object({ scopes: z.array(z.string()), permissions: z.string() }).nullish();
const applicationSchema = z.object({
  id: z.string(),
  name: z.string(),
  interactions_endpoint_url: z.string().nullish(),
  bot_require_code_grant: z.boolean().optional(),
  custom_install_url: z.string().nullish(),
  install_params: installSchema,
  integration_types_config: z.record(z.string(), z.object({ oauth2_install_params: installSchema })).nullish(),
});

/** What is set in the developer portal. */
export type Application = z.infer<typeof applicationSchema>;

export const readApplication = async (rest: REST): Promise<Application> =>
  applicationSchema.parse(await rest.get(Routes.currentApplication()));

export const allowsUserInstall = ({ integration_types_config: types }: Application): boolean =>
  !!types?.[ApplicationIntegrationType.UserInstall];
