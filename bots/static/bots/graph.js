/** A tap on a review's graph leads to that move in the replay. */

document.addEventListener("click", ({ target, clientX }) => {
  const graph = target instanceof Element && target.closest(".chances");
  if (!(graph instanceof SVGElement)) return;
  const { left, width } = graph.getBoundingClientRect();
  const turns = (graph.dataset.turns ?? "").trim().split(" ");
  const index = Math.round(((clientX - left) / width) * (turns.length - 1));
  location.assign(`${graph.dataset.replay}#move-${turns[Math.min(Math.max(index, 1), turns.length - 1)]}`);
});
