// Decides each payment once, and keeps the answer in the D1 database that is bound as DB.
import { d1Store, decideOnce } from "policyc/requests";
import * as payments from "../generated/payments.mjs";

export default {
  async fetch(request, env) {
    const value = await request.json().catch(() => null);
    const { status, body } = await decideOnce(payments, value, d1Store(env.DB));
    return Response.json(body, { status });
  },
};
