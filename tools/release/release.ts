import project from "../../package.json" with { type: "json" };
import manifest from "../../system.json" with { type: "json" };

export type Release = ReturnType<typeof describeRelease>;

/** Where a tag's files will be found. Throws if the tag is not this version's, or the repository is unclear. */
export function describeRelease(tag = "", repository = "") {
  const { id, version } = manifest;
  if (tag !== `v${version}` || project.version !== version) {
    throw new Error(
      `The tag "${tag}" must be "v" and the version, which is ${version} in system.json and ${project.version} in package.json.`,
    );
  }
  const [, name] =
    /^(?:https:\/\/github\.com\/|git@github\.com:)?([\w-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(repository.trim()) ?? [];
  if (!name) throw new Error(`Name the GitHub repository with --repository owner/name, not "${repository}".`);
  const url = `https://github.com/${name}`;
  return {
    addresses: {
      url,
      bugs: `${url}/issues`,
      changelog: `${url}/releases`,
      // Foundry asks this address for updates, so it must not name a version.
      manifest: `${url}/releases/latest/download/system.json`,
      download: `${url}/releases/download/${tag}/${id}.zip`,
    },
    listing: {
      version,
      manifest: `${url}/releases/download/${tag}/system.json`,
      notes: `${url}/releases/tag/${tag}`,
      compatibility: manifest.compatibility,
    },
  };
}
