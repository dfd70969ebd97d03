"""The one way through, which the command line, the studio and the printed pages all take.

options -> topology -> generator -> maze -> solver -> route -> drawing -> exporter
                          reader ----^
"""
