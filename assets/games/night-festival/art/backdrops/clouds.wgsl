// Above a sea of clouds under a great moon, with the festival's fireworks flushing them from below.
fn backdrop(p: vec2f) -> vec3f {
    let pixel = scene.pixel;
    let moon = (p - vec2f(0.16, 0.25)) / 0.17;
    let horizon = vec3f(0.06, 0.085, 0.19);
    var colour = mix(vec3f(0.008, 0.016, 0.06), horizon, saturate(p.y * p.y * 5.5));
    colour += vec3f(0.3, 0.32, 0.42) * stars(p, pixel) + vec3f(0.04, 0.05, 0.08) / (1.0 + dot(moon, moon) * 0.6);
    let rough = moon + 0.04 * vec2f(wave(moon.y * 2.3), wave(moon.x * 2.7));
    let seas = wave(rough.x * 0.6 + 0.25 * wave(rough.y * 0.7)) + wave(rough.y * 0.8 + 0.2 * wave(rough.x * 0.9 + 0.3));
    let limb = dot(moon, moon);
    let face = mix(vec3f(0.13, 0.16, 0.27), vec3f(0.085, 0.11, 0.21), smoothstep(-0.6, 1.4, seas) * saturate(1.3 - limb)) + 0.06 * limb * limb * limb;
    colour += vec3f(0.035, 0.05, 0.09) / (1.0 + 3.0 * abs(limb - 1.0));
    colour = mix(colour, face, inside((length(moon) - 1.0) * 0.17, pixel * 2.0));

    let flight = scene.time * 0.42;
    // A bank hides all that is more than two rows behind it, and none rises by more than a row.
    let here = floor(7.0 * (sqrt(0.0036 + 3.28 * max(p.y - 0.39, 0.0)) - 0.06) / 1.64 - fract(flight));
    let last = select(clamp(here + 1.0, 1.0, 6.0), -1.0, p.y < 0.35);
    for (var row = max(here - 2.0, 0.0); row <= last; row += 1.0) {
        let near = (row + fract(flight)) / 7.0;
        let scale = 0.05 + 0.3 * near * near + 0.08 * near;
        let name = fract((row - floor(flight)) * 0.618);
        let x = p.x / scale + name * 40.0 + scene.time * 0.01;
        let big = fract(x * 0.8) * 2.0 - 1.0;
        let small = fract(x * 2.1 + 0.3 * wave(x * 0.37)) * 2.0 - 1.0;
        let crest = 0.2 * sqrt(1.0 - 0.9 * big * big) + 0.09 * sqrt(1.0 - 0.9 * small * small) + 0.13 * wave(x * 0.23);
        let under = (p.y - 0.39 - 0.82 * near * near - 0.06 * near) / scale + crest;
        let rim = saturate(1.0 - under * 2.2);
        let flash = fract(scene.time * 0.11 + name);
        let burst = p.x - hash(vec2f(floor(scene.time * 0.11 + name), name * 90.0)).x * 0.8 + 0.4;
        let flush = saturate(flash * 8.0) * (1.0 - flash) * (1.0 - flash) / (1.0 + burst * burst * 90.0);
        var bank = mix(horizon, vec3f(0.014, 0.022, 0.07), saturate(near * 1.5 + 0.2)) + vec3f(0.06, 0.078, 0.125) * rim * rim * (1.1 - 0.6 * near);
        bank += mix(vec3f(0.13, 0.03, 0.07), vec3f(0.1, 0.065, 0.01), name) * flush * saturate(under * 2.5) * near;
        colour = mix(colour, bank, inside(-under * scale, pixel * 2.0 + 0.006 * near) * saturate(near * 7.0));
    }
    return exposed(colour);
}
