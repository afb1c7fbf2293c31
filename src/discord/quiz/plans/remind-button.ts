import { z } from "zod";
import { isRefusal } from "../../../engine/rules.ts";
import { addReminder, removeReminder } from "../../../tables/quiz/plans/reminders.ts";
import { component } from "../../command.ts";
import { reminderMessage } from "../../screens/quiz/plans.ts";

export const remindButton = component({
  args: z.tuple([z.string().regex(/^[a-z]+$/), z.enum(["on", "off"])]),
  async run({ store, chat, actor, reply, t }, [plan, wanted]) {
    if (wanted === "off") {
      await removeReminder(store, chat.home, plan, actor.user);
      return reply.show(t("plan-reminder-off"));
    }
    const added = await addReminder(store, chat.home, plan, actor.user);
    return isRefusal(added) ? reply.refuse(added) : reply.show(reminderMessage(t, added));
  },
});
