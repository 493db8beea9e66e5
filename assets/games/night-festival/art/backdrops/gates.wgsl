// Up a winding stair through a tunnel of gates, in the blue hour.
fn backdrop(p: vec2f) -> vec3f {
    let q = p - vec2f(0.0, 0.3);
    let mist = vec3f(0.012, 0.02, 0.05) + vec3f(0.04, 0.07, 0.13) / (1.0 + dot(q, q) * 30.0);
    let travel = scene.time * 0.9;
    let bend = 0.014 * wave(scene.time * 0.04);
    var colour = mist + 0.3 * stars(p, scene.pixel) * saturate(-q.y * 5.0);

    // The stair lies one unit below the eye, and hides whatever is further off.
    let ground = 1.0 / max(q.y, 0.02);
    let across = abs(q.x * ground - bend * ground * ground);
    let tread = fract((ground / 0.6 + travel) * 3.0);
    let stone = vec3f(0.03, 0.04, 0.07) * (0.55 + 0.6 * tread * saturate((1.0 - tread) * 12.0));
    colour = mix(colour, mix(vec3f(0.006, 0.014, 0.022), stone, inside(across - 0.5, 0.02)), saturate(1.3 - ground * 0.17));

    for (var index = 8.0; index > 0.5; index -= 1.0) {
        let depth = 1.15 + 0.6 * (index - fract(travel));
        let w = vec2f(abs(q.x * depth - bend * depth * depth), q.y * depth);
        let side = w.x - 0.55 - 0.035 * w.y;
        let post = max(abs(side) - 0.05, abs(w.y - 0.22) - 0.78);
        let tie = max(abs(w.y + 0.36) - 0.032, w.x - 0.72);
        let top = w.y + 0.56 + 0.07 * w.x * w.x;
        let lintel = max(abs(top) - 0.055, w.x - 0.82 + 0.5 * top);
        let lit = 0.6 + 0.5 * saturate(-side * 20.0);
        let paint = select(vec3f(0.125, 0.028, 0.034) * lit, vec3f(0.01, 0.01, 0.022), w.y > 0.84 || top < -0.015);
        let cover = inside(min(post, min(tie, lintel)), scene.pixel * depth * 1.5) * saturate((5.95 - depth) * 1.2);
        colour = mix(colour, mix(paint, mist, saturate(depth * 0.17 - 0.2)), cover);
    }
    return exposed(colour);
}
