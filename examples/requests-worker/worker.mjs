// Answers Decide requests, and keeps each answer in the D1 database that is bound as DB.
import { d1Store, handleRequest } from "policyc/requests";

export default {
  async fetch(request, env) {
    const value = await request.json().catch(() => null);
    const { status, body } = await handleRequest(value, d1Store(env.DB));
    return Response.json(body, { status });
  },
};
