<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1863-01-17"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="notices"><head>Married.</head>
<div type="wed"><p>On the 1st ult., by the Rev. Ockworth, Major Nathan Elsden to Miss Elizabeth Norworth, all of Port Blackford.</p>
</div>
</div>
<div type="article"><head>The Markets.</head>
<p>Dr. Joseph E. Ashby, who died on the 4th inst., is said to have left four thousand dollars to the Union Chapel. An inquest was held on the night of the 1st on the body of a man who died of typhoid fever in this city. Major Henry T. Marford, who died on the 2d inst., is said to have left 50 thousand dollars to the Meeting House.</p>
<p>The Council on Friday morning called attention to a petition from Henry Fairworth. Near Ashworth Mills, a mill belonging to Mrs. Martha H. Kenford was destroyed by fire.</p>
<p>Col. Richard C. Tuckby was brought before the Mayor on the 6th ult., charged with passing bad notes, and held to bail. The Agricultural Society on Wednesday morning referred the bill for a bridge at Mount Thornden.</p>
</div>
<div type="advert"><p>Lost, on Friday morning, a pocket book. The finder will be rewarded by Lieut. George H. Ashcroft.</p>
</div>
<div type="article"><head>From Mount Ashstead.</head>
<p>The market for soap is dull, with sales of 64 barrels at $35. The Council on the night of the 19th referred a petition from Miss Sarah Marford. An inquest was held yesterday on the body of a man who died of the croup at the residence of Lieut. Henry E. Stanby. The report wants confirmation. The Council yesterday took up the bill for a bridge at Hatherburg. The market for sugar is unchanged, with sales of 7 barrels at $six.</p>
<p>Capt. Hugh E. Halcroft was brought before the Mayor on the 6th inst., charged with fast driving, and held to bail. Capt. John R. Langworth on Tuesday morning laid on the table the tax on flour.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>Much feeling was shown on both sides. The schooner Cornelia, Capt. Ockwick, arrived on Monday evening last from Mount Ashwick with iron and corn.</p>
<p>We shall give the particulars to-morrow. It is thought that nothing further will be done before the spring. The Fire Brigade on Wednesday evening last reported upon the bill for a bridge at Dunburg. It is thought that nothing further will be done before the spring.</p>
<p>Capt. Lemuel J. Whitford on the 3d inst. took up the bill for a bridge at Port Walham.</p>
<p>At Blackwick county, yesterday, Capt. Silas B. Marford, aged 27 years, was thrown from a wagon and much hurt. An inquest was held on the 9th inst. on the body of a man who died of consumption at the residence of Dr. William E. Thornden.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>The Agricultural Society on Tuesday morning asked for time to consider the claim of the widow of Dr. Richard Tuckmore. Near Stanby county, a warehouse belonging to Col. John E. Kenford was destroyed by fire.</p>
<p>The steamer Susan, Capt. Caldwell, arrived on the night of the 1st from Ashford Mills with flour and candles. The attendance was small, owing to the weather. We shall give the particulars to-morrow.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>Public Meeting.</head>
<p>The schooner Mary, Capt. Hatherworth, arrived yesterday from Caldville with cotton and leather. On Monday evening last, Mrs. Mary C. Bradcroft, aged 24 years, was thrown from a wagon and much hurt. A letter from Caldby county says that the roads are impassable, and that coffee is not to be had. It is thought that nothing further will be done before the spring. Miss Mary Walbridge was brought before the Mayor on the 4th inst., charged with stealing flour, and fined $two. The Mayor on the night of the 14th laid on the table the purchase of a burying ground.</p>
<p>The Canal Company on Tuesday, the 6th inst. debated the claim of the widow of Col. Alonzo Fairwell. An inquest was held on the 4th ult. on the body of a man who died of scarlet fever at the residence of Lieut. James B. Langton.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>At Ockworth county, on the 2d ult., Dr. Edward C. Pemford, aged 27 years, was thrown from a wagon and much hurt. On Saturday evening last, Miss Sarah Caldford, aged 24 years, was thrown from a wagon and much hurt. The steamer Hannah, Capt. Halworth, arrived on the 2d ult. from Langville with molasses and wool.</p>
<p>An inquest was held yesterday on the body of a man who died of consumption on Main street.</p>
<p>At Mount Kenwick, on Sunday evening last, Mrs. Frances R. Dunstead, aged 74 years, was thrown from a wagon and much hurt.</p>
<p>The Council on Friday morning called attention to a plan for lighting the wharves. The Agricultural Society on Wednesday evening last took up the tax on flour.</p>
<p>An inquest was held on Friday, the 8th inst. on the body of a man who died of pncumonia near Dunburg.</p>
<p>The Board of Trade on the 2d inst. rejected the claim of the widow of William H. Ashford.</p>
</div>
<div type="article"><head>Fire.</head>
<p>It is thought that nothing further will be done before the spring. Dr. William B. Ashden, who died on the night of the 6th, is said to have left two thousand dollars to the Union Chapel. The market for flour is rather better, with sales of twelve boxes at $five.</p>
<p>Dr. William A. Pemby on the 4th inst. referred a petition from Capt. John A. Caldby. The Council on Wednesday evening last referred a plan for lighting the wharves.</p>
<p>The market for leather is firm, with sales of ten sacks at $64.</p>
<p>A letter from Halville says that the roads are impassable, and that iron is not to be had. The Board of Trade at 10 o'clock on Saturday debated the bill for a bridge at Mount Yardham.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>On Monday morning, in this city, a dwelling belonging to Major Nathan A. Ashden was broken open. The market for wool is very unsettled, with sales of ten barrels at $15.</p>
<p>Near Port Garby, on Saturday evening last, Dr. Daniel B. Marby, aged 55 years, waa thrown from a wagon and much hurt. On Tuesday morning, near Marford county, a warehouse belonging to Mrs. Susan E. Tuckfield was broken open.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>Capt. James H. Norley, who died on the 3d ult., is said to have left 7 thousand dollars to the Union Chapel.</p>
<p>Major Edward Cranstead, who died on the night of the 14th, is said to have left two thousand dollars to the Union Chapel. The attendance was small, owing to the weathcr.</p>
<p>A letter from Shelburg says that the roads are impassable, and that coal is not to be had. Mrs. Lucy Fairford was brought before the Mayor on the 4th inst., charged with fast driving, and fined $three. The Board of Trade on Thursday morning laid on the table a petition from Mrs. Sarah Redton. The steamer Harriet, Capt. Ashford, arrived on Friday evening last from Fairville with coal and coffee.</p>
</div>
<milestone unit="column" n="3"/>
<div type="advert"><p>All persons having claims against the estate of Miss Sarah Bradcroft, deceased, will present them.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>At 4 o'clock on Tuesday, on Elsley street, Miss Ann Halworth, aged 19 years, was thrown from a wagon and much hurt.</p>
<p>The steamer Susan, Capt. Bradford, arrived on Sunday morning from Walburg with corn and soap.</p>
<p>A letter from Mount Millwell says that the roads are impassable, and that leather is not to be had. On Tuesday morning, a mill belonging to Miss Frances Dunden was struck by lightning. The market for sugar is unchanged, with sales of 64 sacks at $two. Mrs. Jane H. Bradton was brought before the Mayor on the 2d inst., charged with an assault on Miss Sarah Cranford, and fined $15. The steamer Louisa, Capt. Ashworth, arrived on Sunday, the 2d inst. from Bradwick Mills with candles and corn.</p>
<p>A letter from Bradburg says that the river is rising, and that salt is not to be had. Yesterday, on board the steamer Cornelia, William H. Millcroft, aged 38 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="advert"><p>Elsfield's Balsam cures pneumonia and apoplexy. James M. Bradley, aged 24, was given up to die.</p>
</div>
<div type="advert"><p>For sale, four hogsheads of prime coffee, just received. Apply to Dr. Henry J. Garby, Dunwell street.</p>
</div>
<div type="advert"><p>Wanted, a steady teacher, aged about 19 years. Inquire on Canal row.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>Wanted, a steady cook, aged about 45 years. Iuquire in camp near Ashworth county.</p>
</div>
<div type="advert"><p>Ockby's Balsam cures apoplexy and consumption. Mrs. Sarah E. Norton, aged 19, was given up to die.</p>
</div>
<div type="advert"><p>In this city, will be sold at auction the stable of the late Mr. James T. Hatherton. Terms cash.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mra. Martha B. Langby, deceased, will present them.</p>
</div>
<div type="advert"><p>Wanted, a steady clerk, aged about 45 years. Inquire at the hospital.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The market for corn is rather better, with sales of three barrels at $15. The attendance was small, owing to the weather. On Monday morning, in this city, a dwelling belonging to Col. Daniel C. Ashford was destroyed by fire.</p>
<p>The market for oats is unchanged, with sales of ten hogsheads at $forty. The Canal Company on Wednesday evening last laid on the table the state of Ockley street. At 3 o'clock on Thursday, Mrs. Susan Langbridge, aged 47 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="advert"><p>For sale, twelve bushels of prime coal, just received. Apply to Mr. Jobn Hatherfield, Garley street.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>On the 30th inst., will be sold at auction the warehouse of the late Mr. James A. Ashstead. Terms cash.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The schooner Jane, Capt. Ockton, arrived at 10 o'clock on Monday from Port Whitcroft with corn and sugar. The Board of Trade on Tuesday evening last rejected the accounts of the alms-house. We shall give the particulars to-morrow.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mrs. Rebecca W. Caldford, deceased, will present them.</p>
</div>
<div type="advert"><p>The members of Marworth Lodge are invited to attend at the Meeting House at 2 o'clock.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Major William T. Shelton, deceased, will present them.</p>
</div>
<div type="notices"><div type="obit"><p>On the night of the 21st, in this city, after a long and painful illness, Elizabeth, infant daughter of Elias and Mary Normore, aged four months.</p>
</div>
<div type="obit"><p>Blackwick.— at the residence of Lieut. Robert C. Stanworth, on Wednesday, the 6th inst., Miss Elizabeth Langbridge, in the 30th year of her age.</p>
</div>
</div>
<div type="article"><head>Marine News.</head>
<p>Miss Sarah Stanwick was brought before thc Mayor on the night of the 11th, charged with fast driving, and fined $five. The market for salt ia dull, with sales of 7 sacks at $six.</p>
<p>It is thought that nothing further will be done before the spriug. A letter from Redburg says that the scarlet fever is raging, and that lumber is not to be had. Miss Sarah Garwell was brought before the Mayor on Monday evening last, charged with passing bad notes, and fined $two.</p>
</div>
<div type="advert"><p>Strayed from Judge Samuel E. Woodworth, on board the steamer Lydia, on the night of the 23d, a grey horse, with a white face. I will give $64 to whoever brings it to me at Bradburg. Charles B. Garfield.</p>
</div>
<div type="advert"><p>Strayed from Capt. John C. Bradden, at the hospital, yesterday, a red cow, lame in the off fore foot. I will give $ten to whoever brings it to me at Langville. Lemuel T. Ashford.</p>
</div>
<div type="advert"><p>Broke out of the lot of Major Silas E. Dunby, yesterday, a red cow, witb a white face. I will give $100 to whoever brings it to me at Mount Elsford. Capt. William C. Dunfield.</p>
</div>
<div type="article"><p>Strayed into tbe wrong cars, at 10 o'clock on Tuesday, Lieut. Henry S. Bradby, who was carried on to Kenville.</p>
</div>
</body></text>
</TEI>
