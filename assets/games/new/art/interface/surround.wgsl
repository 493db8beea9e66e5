// Around the field: rows of dim scales that drift upward.
// `p` is 0 across the middle of the field, and runs from 0 at its top to 1 at its bottom.
fn backdrop(p: vec2f) -> vec3f {
    // Whole art pixels, of which the field is 224 high.
    let pixel = floor(p * 224.0 + vec2f(0.0, 2.0 * scene.time)) + 0.5;
    let cell = fract(pixel / 24.0) * 24.0;
    let across = abs(cell.x - 12.0);
    // Every other row is shifted by half a scale, and each lies under the one above.
    let x = select(across, 12.0 - across, cell.y > 12.0);
    let y = cell.y % 12.0;
    let upper = length(vec2f(x, y));
    let radius = select(length(vec2f(12.0 - x, y - 12.0)), upper, upper < 12.0);
    let rim = step(10.8, radius) + 0.4 * step(abs(radius - 7.0), 0.5);
    let depth = floor(saturate(p.y) * 8.0) / 8.0;
    return mix(vec3f(0.03, 0.08, 0.14), vec3f(0.025, 0.035, 0.08), depth) * (1.0 + 0.35 * rim);
}
