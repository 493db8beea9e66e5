// Faint stars that drift down a dark sky, in three depths.
fn backdrop(p: vec2f) -> vec3f {
    var colour = mix(vec3f(0.02, 0.025, 0.08), vec3f(0.06, 0.07, 0.17), p.y * p.y);
    for (var depth = 1.0; depth < 3.5; depth += 1.0) {
        let cells = 30.0 / depth;
        let grid = (p - vec2f(0.0, scene.time * 0.012 * depth)) * cells + depth * 17.0;
        let chance = fract(floor(grid).yx * vec2f(0.618, 0.414) + fract(floor(grid) * floor(grid) * 0.0731) * 7.0);
        let offset = (fract(grid) - 0.2 - 0.6 * chance) / cells / max(0.0015, scene.pixel);
        colour += vec3f(0.08, 0.09, 0.12) * depth * chance.x * saturate(1.0 - dot(offset, offset));
    }
    return colour * (1.0 - 0.3 * scene.card);
}
