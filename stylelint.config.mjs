// Only the check against the oldest browsers, which package.json names. Biome does the rest.

// Each is about a device that the browser lacks, or has a font or a paper size to fall back on.
const ignore = ["css-paged-media", "css-touch-action", "css3-cursors-grab", "extended-system-fonts"];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: { "plugin/no-unsupported-browser-features": [true, { ignorePartialSupport: true, ignore }] },
};
