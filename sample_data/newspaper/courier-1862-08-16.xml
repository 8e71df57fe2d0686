<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-08-16"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>By Telegraph.</head>
<p>An inquest was held on the 21st ult. on the body of a man who died of consumption at Whitton county. On Tuesday evening last, a stable belonging to Lieut. Silas E. Halbridge was carried off by the freshet.</p>
<p>It is thought that nothing further will be done before the spring. A letter from Redville says that the crops have failed, and that whiskey is not to be had.</p>
<p>Peter E. Walstead on the night of the 9th rejected the claim of the widow of Mr. John Ashfield. On board the steamer Frances, on the 4th inst., a stable belonging to Mrs. Martha A. Garden was destroyed by fire.</p>
</div>
<div type="notices"><div type="obit"><p>On the 11th ult., of apoplexy, John C. Elswell, aged 38 years.</p>
<p>Ashville papers please copy.</p>
</div>
<div type="obit"><p>At Marham Mills, yesterday, very suddenly, William, youngest son of Dr. Thomas M. Dunford. The funeral will take place from the Union Chapel at 10 o'clock at 10 o'clock on Wednesday.</p>
</div>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The Board of Trade on Thursday morning took up the tax on flour. The market for sugar is firm, with sales of 250 barrels at $50. In this city, on Sunday, the 6th inst., Mrs. Jane B. Halwell, aged 55 years, was thrown from a wagon and much hurt.</p>
<p>Miss Jane Cranworth was brought before the Mayor on Thursday, the 1st inst., charged with fast driving, and sent on for trial. On Main street, Col. Joseph J. Pemmore, aged 30 years, was thrown from a wagon and much hurt. We shall give the particulars to-morrow.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>On Saturday, the 1st inst., near Port Radby, by the Rev. Yardford, Capt. Lemuel T. Ashwick to Miss Ann Blackby, all of Whitville.</p>
</div>
<div type="wed"><p>At the residence of Capt. Peter M. Ashley, on Wednesday morning, by the Rev. Bradford, Capt. John A. Caldstead to Miss Susan Bradworth, all of Ashburg.</p>
</div>
</div>
<div type="article"><head>Marine News.</head>
<p>An inquest was held on Friday, the 8th inst. on the body of a man who died of consumption at the bospital. The Agricultural Society on the 28th inst. laid on the table the claim of the widow of Major George Ashworth. On the 30th inst., a warehouse belonging to Dr. William Hatherworth was broken open. On the 1st ult., at Ockville, Miss Margaret Halworth, aged 58 years, was thrown from a wagon and much hurt. Miss Mary Halcroft was brought before the Mayor at 9 o'clock on Monday, charged with fast driving, and fined $six.</p>
<p>At Ashburg, on Thursday, the 6th inst., a barn belonging to Dr. Thomas H. Dunley was destroyed by fire. The Legislature on the 4th ult. agreed to the purchase of a burying ground. The packet Mary, Capt. Norden, arrived at 4 o'clock on Saturday from Mount Pemwell with flour and coal.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The market for bacon is unchanged, with sales of 18 barrels at $72. The schooner Matilda, Capt. Bradfield, arrived on Monday morning from Caldburg with tobacco and butter. The Council on Monday morning rejected the bill for a bridge at Ashville.</p>
<p>The market for iron is firm, with sales of ten hogsheads at $50.</p>
<p>The market for tobacco is rather better, with sales of 24 tons at $100. Major George R. Bradden was brought before the Mayor on the night of the 2d, charged with passing bad notes, and fined $50.</p>
<p>The Canal Company on Sunday, the 21st inst. postponed a plan for lighting the wharves. The market for salt is dull, with sales of four tons at $250.</p>
</div>
<div type="article"><head>From Dunville.</head>
<p>The Legislature on Thursday morning debated the price of soap. We shall give the particulars to-morrow. We shall give the particulars to-morrow. A letter from Caldville says that the crops have failed, and that tobacco is not to be had.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>Mr. James S. Elswell, who died on Sunday evening last, is said to have left 18 thousand dollars to the Meeting House.</p>
<p>The committee on Wednesday morning laid on tbe table a plan for lighting the wharves.</p>
<p>Dr. Henry H. Cranby was brought before the Mayor at 10 o'clock on Sunday, charged with an assault on Mr. Daniel A. Marton, and held to bail. A letter from Thornworth county says that the roads are impassable, and that coffee is not to be had.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>Marine News.</head>
<p>At the residence of Mr. Richard S. Cranworth, on Thursday evening last, Major Charles J. Bradden, aged 47 years, was thrown from a wagon and much hurt. In this city, on the 4th ult., a mill belonging to Mrs. Matilda H. Woodfield was destroyed by fire.</p>
<p>A letter from Hatherville says that the river is rising, and that coal is not to be had. The market for oats is firm, with sales of 250 barrels at $three. Nothing of the kind has been seen here for twelve years.</p>
<p>It is thought that nothing further will be done before the spring. In this city, on the 17th inst., a warchouse belonging to Mrs. Elizabeth Pemwell was destroyed by fire.</p>
</div>
<div type="advert"><p>Wanted, a steady clerk, aged about 55 years. Inquire near Mount Dunley.</p>
</div>
<div type="advert"><p>The members of Hatherworth Lodge are invited to attend at St. Robert's Church at 3 o'clock.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>Married, on board the steamer Sarah, on Sunday evening last, by the Rev. Dr. Cranton, Major Thomas T. Pembridge, aged 80 years, and Mrs. Susan M. Tuckwick.</p>
</div>
</div>
<div type="article"><head>Fire.</head>
<p>The Agricultural Society on the 1st inst. rejected a petition from Dr. Nathan Walwick.</p>
<p>The Board of Trade on thc 14th inst. took up the accounts of the alms-house. Judge Reuben Elsfield on the 4th ult. reported upon the purchase of a burying ground. On Water street, on the 21st inst., Miss Emily Cranton, aged 66 years, was thrown from a wagon and much hurt.</p>
<p>The Mayor on the 8th lnst. took up a plan for lighting the wharves.</p>
<p>The market for coffee is dull, with sales of 18 barrels at $three. Mrs. Hannah B. Marford was brought before the Mayor on the night of the 2d, charged with fast driving, and fincd $three.</p>
<p>The market for corn is firm, with sales of twelve boxes at $ten. It is thought that nothing further will be done before the spring.</p>
</div>
<div type="advert"><p>Wanted, a steady cook, aged about 30 years. Inquire at the residence of Thomas Elsford.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The Canal Company on Wednesday evening last called attention to a petition from Col. John R. Normore. A letter from Walville says that the roads are impasaable, and that flour is not to be had. The Legislature on the 1st inst. called attention to the claim of the widow of Major George A. Bradwick. On Monday morning, near Pemville, Mrs. Sarah A. Bradwell, aged 38 years, was thrown from a wagon and much hurt. Capt. Thomas R. Bradton, who died yesterday, is said to have left 24 thousand dollars to the Meeting House.</p>
</div>
<milestone unit="column" n="3"/>
<div type="advert"><p>The members of Marby Lodge are invited to attend at the Meeting House at 3 o'clock.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The packet Emily, Capt. Garby, arrived on Monday morning from Elsford Mills with wool and iron.</p>
<p>Judge John C. Dunley, who died on Tuesday, the 1st inst., is said to have left five thousand dollars to the Union Chapel.</p>
<p>On the night of the 28th, a carpenter's shop belonging to Mrs. Sarah A. Thornden was destroyed by fire.</p>
<p>An inquest was held on the 30th inst. on the body of a man who died of consumption on Water street. The market for bacon is firm, with sales of twelve barrels at $24.</p>
<p>The packet Mary, Capt. Ashbridge, arrived yesterday from Elsville with cotton and corn. Miss Martha Bradmore was brought before the Mayor on the night of the 17th, charged with fast driving, and sent on for trial. On Monday, the 1st inst., near Dunburg, a warehouse belonging to Lieut. Reuben E. Elsbridge was destroyed by fire. Mrs. Susan Marfield was brought before the Mayor on the 1st ult., charged with stealing bacon, and fined $64.</p>
</div>
<div type="advert"><p>On Thursday, the 8th inst., at Kenville, will be sold at auction the barn of the late Dr. John J. Stanley. Terms cash.</p>
</div>
<div type="article"><head>Fire.</head>
<p>On board the steamer Emily, on the 4th ult., Capt. Samuel C. Caldton, aged 74 years, was thrown from a wagon and much hurt. The market for corn is unchanged, with sales of 7 barrels at $18.</p>
<p>A letter from Port Langford says tbat the typhoid fever is raging, and that flour is not to be had. Near Stanham Mills, a mill belonging to Dr. Edward E. Marton was carried off by the freshet. The Council on Monday morning asked for time to consider a petition from Mrs. Lucy B. Langden. The attendance was small, owing to the weather. In this city, on Saturday morning, Capt. John E. Garcroft, aged 19 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="advert"><p>For sale, five bushels of prime molasses, just received. Apply to Judge Charles A. Walfield, Market street.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>For sale, two sacks of prime wool, just received. Apply to Major James E. Whitley, Chapel hill.</p>
</div>
<div type="advert"><p>Dunton's Balsam cures dropsy and consumption. Miss Martha Hatherwell, aged 24, was given up to die.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>Died, on the 23d ult., of apoplexy, Mrs. Ann J. Dunton, in the 27th year of her age. The funeral will take place from the Union Chapel at 11 o'clock on the 2d inst.</p>
</div>
<div type="obit"><p>On Sunday, the 1st inst., Mary, infant daughter of William and Sarah Bradfield, aged 50 months.</p>
<p>A widow and three children are left to mourn their loss.</p>
</div>
<div type="obit"><p>On the 19th inst., iu camp near Mount Fairfield, of wounds received at Port Bradton, Mrs. Louisa C. Radmore. A widow and 50 children are left to mourn their loss.</p>
</div>
<div type="obit"><p>Killed, on the 3d inst., Major Henry T. Bradford, of the 8th Regiment.</p>
<p>The funeral will take place from the Union Chapel at half-past 3 o'clock yesterday.</p>
</div>
<div type="obit"><p>At the residence of Capt. Robert C. Langbridge, on Tuesday, the 3d inst., of wounds received at Ashwick county, Capt. Caleb B. Caldfield, aged 27 years.</p>
</div>
</div>
<div type="advert"><p>For sale, twelve sacks of prime bacon, just received. Apply to Dr. Robert B. Tuckford, Elsford street.</p>
</div>
<div type="advert"><p>For sale, ten barrels of prime corn, just received. Apply to Mr. Peter A. Fairley, Water street.</p>
</div>
<div type="advert"><p>For sale, twelve bushela of prime flour, just receivcd. Apply to Major Henry R. Ashcroft, Canal row.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>Near Caldburg, at 2 o'clock on Thursday, by the Rev. Ashbridge, Dr. William J. Shelfield to Miss Susan Woodbridge, all of Port Ashford.</p>
</div>
</div>
<div type="advert"><p>Lost, in this city, on Saturday, the 12th inst., a gold watch. The finder will be rewarded by Mr. Ezra M. Stanworth.</p>
</div>
<div type="advert"><p>Near Ashville, at 9 o'clock on Wednesday, will be sold at auction the warehouse of the late Capt. Thomas A. Thornford. Terms cash.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>For sale, 100 boxes of prime wool, just received. Apply to Major Josiah A. Dunley, Main street.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>It is thought that nothing further will be done before the spring.</p>
<p>The packet Louisa, Capt. Marwick, arrived yesterday from Ashwell county with molasses and salt.</p>
<p>An inquest was held at 11 o'clock on Monday on the body of a man who died of pneumonia at Elsville.</p>
<p>In this city, on the 17th inst., a carpenter's shop belonging to Miss Sarah Thornwell was struck by lightning. At the residence of Dr. Joseph C. Norford, a stable belonging to Mrs. Emily E. Garwell was broken open.</p>
</div>
<div type="advert"><p>The members of Fairton Lodge are invited to attend at the Ashworth street Church at 10 o'clock.</p>
</div>
<div type="advert"><p>On the 12th inst., in this city, will be sold at auction the mill of the late Judge Joseph S. Dunstead. Terms cash.</p>
</div>
<div type="advert"><p>Blackworth's Balsam cures consumption and dropsy. Major James R. Redley, aged 24, was given up to die.</p>
</div>
<div type="advert"><p>Wanted, a steady clerk, aged about 38 years. Inquire at Caldburg.</p>
</div>
<div type="advert"><p>Lost, on Woodstead street, a bay mare. The finder will be rewarded by Miss Harriet Dunworth.</p>
</div>
<div type="advert"><p>Strayed from Thomas R. Kencroft, in camp near Redville, on the 9th ult., a red cow, five years old. I will give $two to whoever brings it to me at Walwell county. Capt. Thomas R. Thornley.</p>
</div>
<div type="advert"><p>Strayed or stolen, on the 4th inst., a spotted dog, 64 years old. A libcral reward will be paid by Miss Mary Halfield, Water street.</p>
</div>
</body></text>
</TEI>
