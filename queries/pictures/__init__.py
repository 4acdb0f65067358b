"""Pictures and pages. Nothing here is imported until one is asked for.

subjects    what is read of an answer or a report
marking     what an answer or a report makes of a step chart (see `queries.diagrams.chart`)
graphs      a chart as DOT or Mermaid
laying_out  where a chart's steps and arrows go, by Graphviz
scenes      where the pieces and arrows of a board go
plots       where the bars of a ladder and the points of a Pareto front go
pages       answers and reports as HTML, and charts as SVG, through the templates
lettering   users' text, made safe and cut to fit
palette     the colours that they share
"""
