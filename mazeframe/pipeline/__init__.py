"""The way from options to a file, which the command line, the studio and printed pages share.

    options -> spec -> topology -> modifiers -> generator -> transforms -> maze
                 `-- goal: the size going in, and measure-and-improve coming out
    maze -> solver -> look -> exporter

`request` declares the options, and `spec` parses them. `compatibility` checks that the stages go
together. `search` is the only loop that tries again: it asks `sizing` for a size, runs `layout`,
`carve` and `transform`, and measures the result against its `goals`. `generate` calls it, and
`advice` words a failure.
"""
