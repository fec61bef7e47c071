import { startCluster } from "./cluster";

/** The set-up of `npm run test:postgres`: one cluster, in which each test makes a database of its own. */
export default async function withPostgres(project) {
  const cluster = await startCluster();
  project.provide("postgres", cluster.url);
  return () => cluster.remove();
}
