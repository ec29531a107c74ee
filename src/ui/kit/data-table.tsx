import type { JSX } from "preact";
import "./data-table.css";

export const DataTable = ({ rows: [headings = [], ...rows] }: { rows: (string | number)[][] }): JSX.Element => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a table too wide for large text must scroll by keyboard too.
  <div class="data-table" tabIndex={0}>
    <table>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading, ...cells]) => (
          <tr key={heading}>
            <th scope="row">{heading}</th>
            {cells.map((cell, index) => (
              <td key={index}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </div>
);
