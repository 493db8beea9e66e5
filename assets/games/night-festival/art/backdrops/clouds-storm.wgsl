// Up a shaft in a thundercloud: its walls sink past at three depths, through rain and sheet lightning.
fn backdrop(p: vec2f) -> vec3f {
    let clock = scene.time * 0.31;
    let chance = hash(vec2f(floor(clock), 7.0));
    let fading = saturate(1.0 - fract(clock) * 3.0);
    let strike = p - vec2f(chance.x * 0.6 - 0.3, chance.y * 0.6);
    let flash = saturate(fract(clock) * 30.0) * fading * fading / (1.0 + dot(strike, strike) * 12.0);
    var colour = mix(vec3f(0.09, 0.095, 0.18), vec3f(0.035, 0.035, 0.085), p.y) + vec3f(0.09, 0.08, 0.14) * flash;

    for (var depth = 0.0; depth < 3.0; depth += 1.0) {
        let scale = 0.13 + 0.1 * depth;
        let y = p.y / scale - scene.time * (0.5 + 0.3 * depth) + sign(p.x) * (3.3 + depth);
        let big = fract(y * 0.7) * 2.0 - 1.0;
        let small = fract(y * 1.9 + 0.3 * wave(y * 0.31)) * 2.0 - 1.0;
        let billow = 0.36 * sqrt(1.0 - 0.92 * big * big) + 0.14 * sqrt(1.0 - 0.92 * small * small) + 0.2 * wave(y * 0.19);
        let within = (abs(p.x) - 0.16 - 0.145 * depth) / scale + billow;
        let rim = saturate(1.0 - within * 2.2);
        // Rings inside the edge, like layers of cut paper.
        let layers = vec3f(0.007, 0.007, 0.013) * floor(rim * 3.5);
        let wall = vec3f(0.042, 0.04, 0.1) * (1.0 - 0.28 * depth) + layers + vec3f(0.24, 0.22, 0.36) * rim * rim * (0.1 + 0.5 * flash);
        colour = mix(colour, wall, inside(-within * scale, scene.pixel * 2.0));
    }

    let lane = (p.x + 0.1 * p.y) * 70.0;
    let drop = hash(vec2f(floor(lane), 3.0));
    let streak = saturate(fract(p.y * 0.9 - scene.time * (1.1 + drop.x) + drop.y) * 7.0 - 6.0);
    colour += vec3f(0.035, 0.04, 0.055) * streak * saturate(1.0 - abs(fract(lane) - 0.5) * 5.0);
    return exposed(colour);
}
